// The teacher's dialogs for adding, editing, merging and erasing members.

import { ask } from "../api.js";
import { el } from "../dom.js";
import { field, select } from "../parts/fields.js";
import { say } from "../words.js";
import { formDialog, groupsOf, memberSelect } from "./parts.js";

/** Members in one request, so that erasing a whole school does not hold the games up. */
const ERASED_AT_ONCE = 50;

/** A change names the version that was on screen, and is refused if another device got there first. @param {ListedMember} member */
export const seen = (member) => ({ id: member.id, version: member.private?.version });

/** @returns {Promise<ListedMember[]>} */
export const listMembers = () => ask("club/members");

/** Without a member, it adds one. @param {ListedMember} [member] */
export function editMember(member) {
  const input = (/** @type {string} */ name, /** @type {object} */ more) =>
    el("input", { name, maxlength: 100, autocomplete: "off", ...more });
  const sexes = ["", "f", "m"].map((sex) => [sex, say("club-sex-name", { sex })]);
  const groups = el("datalist", { id: "club-groups" });
  listMembers().then(
    (members) => groups.append(...groupsOf(members).map((value) => el("option", { value }))),
    () => {},
  );
  const fields = [
    field(say("club-name"), input("name", { value: member?.name, required: true })),
    el(
      "div",
      { class: "row" },
      field(say("club-group"), input("group", { value: member?.group, list: groups.id })),
      field(say("club-born"), input("born", { value: member?.private?.born, type: "date" })),
    ),
    field(say("club-sex"), select("sex", sexes, member?.private?.sex ?? "")),
    groups,
  ];
  formDialog(say(member ? "club-edit" : "club-add"), fields, {
    act(values) {
      const details = { ...values, sex: values.sex || null };
      return member ? ask("club/edit", { member: seen(member), details }) : ask("club/add", details);
    },
  });
}

/** @param {ListedMember[]} members @param {boolean} archived */
export const archive = (members, archived) => ask("club/archive", { members: members.map(seen), archived });

/** @param {ListedMember} kept */
export async function mergeInto(kept) {
  const others = (await listMembers()).filter(({ id }) => id !== kept.id);
  const fields = [
    field(say("club-merge-with"), memberSelect("gone", others)),
    el("p", {}, say("club-merge-about", { name: kept.name })),
  ];
  formDialog(say("club-merge"), fields, {
    label: say("club-merge"),
    kind: "danger",
    act: (values) =>
      ask("club/merge", { kept: seen(kept), gone: others.filter(({ id }) => id === Number(values.gone)).map(seen)[0] }),
  });
}

/** @param {ListedMember[]} members @param {() => void} [then] */
export function erase(members, then) {
  const who =
    members.length > 3 ? say("club-count", { count: members.length }) : members.map(({ name }) => name).join(", ");
  const left = members.map(seen);
  formDialog(say("club-erase"), [el("p", {}, say("club-erase-about", { who }))], {
    label: say("club-erase"),
    kind: "danger",
    async act() {
      while (left.length) {
        await ask("club/erase", { members: left.slice(0, ERASED_AT_ONCE) });
        left.splice(0, ERASED_AT_ONCE);
      }
      then?.();
    },
  });
}
