/** A name for something stored, short enough for an address. */
export function newId(): string {
  return Math.floor(Math.random() * 36 ** 10).toString(36);
}
