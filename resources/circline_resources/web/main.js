// The page of a guest who plays in a browser.
//
// The host decides what the page says and runs the drawing tools. `session.js` puts what it sends into `state.js`, the
// components show that, and taps and pointer events go back through `session.js`. Only the trail under the pen is
// drawn without asking.

import { loadAssets } from "./kit/assets.js";
import { catchGoingBack } from "./kit/back.js";
import { pressShortcut } from "./kit/shortcuts.js";
import { wakeSoundOnTaps } from "./kit/sound.js";
import { loadStrings } from "./kit/strings.js";
import { followViewport } from "./kit/viewport.js";
import { App } from "./screens/app.js";
import { startSession } from "./session.js";
import { h, render } from "./vendor/preact.js";

followViewport();
await Promise.all([loadAssets(), loadStrings()]);
render(h(App, null), document.body);
addEventListener("keydown", pressShortcut);
startSession();
wakeSoundOnTaps();
catchGoingBack();
