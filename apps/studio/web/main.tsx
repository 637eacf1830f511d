import "@fontsource-variable/inter/wght.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/crossword.css";
import "./styles/side-panel.css";
import "./styles/kakuro.css";
import "./styles/sheet.css";
import "./styles/shell.css";
import "./styles/home.css";
import "./styles/word-list.css";
import "./styles/book.css";
import { render } from "preact";
import { App } from "./app.js";
import { keepForOffline } from "./offline.js";
import { followAddress } from "./route.js";
import { openLibrary } from "./store/library.js";
import { recover } from "./store/recover.js";

await openLibrary();
// What cannot be taken from localStorage stays there, and must not keep the studio from opening.
await recover().catch(console.warn);
await followAddress();
render(<App />, document.getElementById("app") as HTMLElement);
// Without this the studio still works, for as long as its server does.
keepForOffline().catch(console.warn);
