/** 300 dots to the inch, where an SVG's own size has 96. */
const SCALE = 300 / 96;
/** Browsers refuse a canvas that is much larger. */
const MOST_DOTS = 16_000_000;

export const svgAddress = (svg: Uint8Array): string =>
  URL.createObjectURL(new Blob([svg as BlobPart], { type: "image/svg+xml" }));

/** Only a page can draw SVG, so this is not a worker's job. */
export async function toPng(svg: Uint8Array): Promise<Blob> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(SCALE, Math.sqrt(MOST_DOTS / (image.width * image.height)));
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
