// The position editor above another screen.

import { el } from "../dom.js";
import { openDialog } from "../parts/dialog.js";
import { say } from "../words.js";
import { Editor, prepare } from "./editor.js";

/** Resolves to the position, which may be only a diagram, or to `null` if the user gives up. @param {Create} setup @returns {Promise<Start | null>} */
export async function editPosition(setup) {
  await prepare();
  const editor = new Editor(() => {});
  if (!(await editor.open(setup))) throw new Error(say("web-no-answer"));
  if (document.querySelector("dialog .editor")) return null;
  const dialog = openDialog(say("web-set-up"), editor.element);
  dialog.classList.add("wide", "with-editor");
  return new Promise((resolve) => {
    const onclick = async () => {
      const arranged = await editor.arranged;
      if (!arranged) return;
      resolve(arranged.start);
      dialog.close();
    };
    editor.actions.append(el("button", { type: "button", class: "primary", name: "use", onclick }, say("editor-use")));
    dialog.addEventListener("close", () => resolve(null));
  });
}
