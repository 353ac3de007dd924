// The evening's drawings, to look at and to save.

import { assets } from "../kit/assets.js";
import { box, text } from "../kit/dom.js";
import { sketch } from "../kit/paper.js";

import { fitted } from "../kit/size.js";
import { tr } from "../kit/strings.js";
import { button } from "../parts/controls.js";
import { dialog } from "../parts/dialogs.js";

const WIDEST_PICTURE = 1200;
/** iOS draws nothing on a canvas of over sixteen million pixels. */
const WIDEST_SHEET = 3200;
// As shares of a picture's width.
const MARGIN = 0.04;
const FOOT = 0.15;
const LINK_LIFE_MS = 60_000;

/** @param {{evening: Host.Pictures, close: () => void}} props */
export function Pictures({ evening, close }) {
  const cards = evening.pictures.map((picture) => {
    const look = { key: "save", label: tr("save"), icon: "save", icon_only: true };
    const about = box(
      "about",
      fitted("title", picture.word),

      text("small muted", picture.caption),
    );
    return box(
      "picture",
      sketch(picture.shapes),
      about,
      button(look, () => save([picture], picture.file_name)),
    );
  });
  const saveAll = button(
    { key: "save-all", label: tr("saveAll"), icon: "save", weight: "suggested", enabled: cards.length > 0 },
    () => save(evening.pictures, evening.file_name),
  );
  return dialog("", evening.title, close, box("pictures", cards), saveAll);
}

/**
 * Downloads them side by side in one PNG.
 * @param {Host.Picture[]} pictures
 * @param {string} name
 */
async function save(pictures, name) {
  const columns = Math.ceil(Math.sqrt(pictures.length));
  const width = Math.min(WIDEST_PICTURE, WIDEST_SHEET / columns);
  const across = width * (1 + MARGIN);
  const down = width * (assets.board.height / assets.board.width + FOOT + MARGIN);
  const canvas = document.createElement("canvas");
  canvas.width = columns * across + width * MARGIN;
  canvas.height = Math.ceil(pictures.length / columns) * down + width * MARGIN;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = colour("night");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const [n, picture] of pictures.entries()) {
    const scale = width / assets.board.width;
    const [left, top] = [(n % columns) * across, Math.floor(n / columns) * down];
    pen.setTransform(scale, 0, 0, scale, left + width * MARGIN, top + width * MARGIN);
    paint(pen, picture);
  }
  const png = await new Promise((done) => canvas.toBlob(done));
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(png), download: `${name}.png` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

/**
 * @param {CanvasRenderingContext2D} pen In board units.
 * @param {Host.Picture} picture
 */
function paint(pen, { shapes, word, caption }) {
  const { width, height, inkWidth } = assets.board;
  pen.fillStyle = colour("paper");
  pen.fillRect(0, 0, width, height);
  Object.assign(pen, { strokeStyle: colour("ink"), lineWidth: inkWidth, lineCap: "round" });
  for (const shape of shapes) {
    pen.beginPath();
    if (shape.type === "circle") {
      pen.arc(...shape.center, shape.radius, 0, 2 * Math.PI);
    } else {
      pen.moveTo(...shape.a);
      pen.lineTo(...shape.b);
    }
    pen.stroke();
  }
  const line = width * FOOT;
  Object.assign(pen, { fillStyle: colour("accent"), font: `bold ${line * 0.45}px Nunito, sans-serif` });
  pen.fillText(word, 0, height + line * 0.52, width);
  Object.assign(pen, { fillStyle: colour("muted"), font: `${line * 0.3}px Nunito, sans-serif` });
  pen.fillText(caption, 0, height + line * 0.95, width);
}

/** @param {string} name */
function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}
