// "Add to a study", for any screen that has a game or a position.

import { ask, messageOf } from "../api.js";
import { el } from "../dom.js";
import { recall, remember } from "../memory.js";
import { indexOfSide } from "../names.js";
import { openDialog } from "../parts/dialog.js";
import { field, select } from "../parts/fields.js";
import { who } from "../who.js";
import { say } from "../words.js";
import { linkButton, loadStudies } from "./common.js";
import { FormDialog, nameInput } from "./forms.js";
import { saveOwn } from "./importing.js";

/** Asks which study, old or new, should gain a chapter. @param {{pgn: string, title?: string, orientation?: Side}} chapter */
export async function addToStudy({ pgn, title, orientation }) {
  await loadStudies();
  const heading = say("studies-add-to");
  /** @type {StudyList | Error} */
  const list = await ask("studies").catch((error) => error);
  if (list instanceof Error) return void openDialog(heading, el("p", { class: "fault" }, messageOf(list)));
  const options = list.studies.filter((study) => study.is_own).map(({ id, name }) => [String(id), name]);
  if (list.may_create) options.push(["", say("studies-new")]);
  if (!options.length) return void openDialog(heading, ...cannotCreate());

  const study = select("study", options, recall("last-study", options[0][0]));
  const [name, chapter] = [nameInput("new-name"), nameInput("chapter-name", { value: title })];
  study.onchange = () => {
    name.field.hidden = Boolean(study.value);
    name.input.required = !study.value;
  };
  study.dispatchEvent(new Event("change"));
  const run = async () => {
    const where = study.value ? { study: Number(study.value) } : { name: name.input.value };
    // A board that was not turned is no choice of side, and the side to move makes the better exercise.
    const turned = orientation && indexOfSide(orientation) === 1 ? orientation : undefined;
    const added = await saveOwn(pgn, { ...where, title: chapter.input.value, orientation: turned });
    remember("last-study", String(added.studies[0]));
    const open = linkButton("open", ["study", added.studies[0], added.chapter].filter(Boolean).join("/"), "primary");
    openDialog(heading, el("p", {}, say("studies-added", { count: 1 })), open);
  };
  const fields = [options.length > 1 && field(say("studies-study"), study), name.field, chapter.field];
  new FormDialog(heading, fields, { name: "add", run });
}

/** Why this visitor can have no study of their own, and the way out. */
export function cannotCreate() {
  if (who.club === null) return [el("p", {}, say("studies-no-cookies"))];
  return [el("p", {}, say("studies-no-owner")), linkButton("enter", "club")];
}
