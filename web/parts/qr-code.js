// A link as a QR code, which the server draws.

import { el } from "../dom.js";
import { say } from "../words.js";

/** @param {string} link */
export const qrCode = (link) => el("img", { src: `page/qr?${new URLSearchParams({ link })}`, alt: say("web-qr") });
