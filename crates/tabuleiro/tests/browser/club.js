// A club for a scene: `const [ana] = await addMembers(server, "Ana"); const pupil = await enter(person, server, ana);`

import assert from "node:assert/strict";

/** Asks a route under /page/ as the teacher, whose own browser is `person({ at: server.link })`. */
export async function asTeacher(server, path, body) {
  const headers = { Authorization: `Bearer ${server.link.split("=")[1]}`, "Content-Type": "application/json" };
  const method = body ? "POST" : "GET";
  const response = await fetch(`${server.url}page/${path}`, { method, headers, body: JSON.stringify(body) });
  assert.ok(response.ok, `${path}: ${response.status}`);
  return response.json();
}

/** Each member is a name, or `{name, group, born, sex}`. Gives each one's `id`, `name` and card `code`. */
export async function addMembers(server, ...members) {
  const added = [];
  for (const details of members.map((each) => (each.name ? each : { name: each })))
    added.push({ ...details, ...(await asTeacher(server, "club/add", details)) });
  return added;
}

/** A person who has entered as this member. The options are those of `person`. */
export function enter(person, server, { code }, options = {}) {
  const before = (page) => page.request.post(`${server.url}page/club/enter`, { data: { code } });
  return person({ ...options, before });
}
