// The URL is the only state: controls and links change it, and the page is drawn from it.

const byId = (id) => document.getElementById(id);
const form = byId("filters");
const controls = [...form.elements].filter((control) => control.name);

function draw() {
  const filters = readFilters();
  const rows = select(filters);
  for (const control of controls) control.value = filters[control.name] ?? "";
  const apis = new Set(rows.map((row) => data.rows.api[row])).size;
  byId("status").textContent = `${plural(rows.length, "result")} in ${plural(apis, "API")}`;
  const content = filters.api ? apiView(rows, filters) : rows.length && apiGrid(rows, filters);
  const nothing = !rows.length && h("p", { class: "panel empty" }, "Nothing matches these filters.");
  byId("view").replaceChildren(h("div", {}, content, nothing));
  byId("plot").replaceChildren(...precision(rows, filters));
}

function go(element) {
  element.scrollIntoView();
  element.focus({ preventScroll: true });
}

// Drawing replaces the link that was followed, so the focus needs a new place.
function follow(earlier) {
  const { id, api } = readFilters();
  const toggled = id ?? (api === earlier.api ? earlier.id : undefined);
  const result = toggled && byId("view").querySelector(`[data-id="${CSS.escape(toggled)}"]`);
  if (result && api === earlier.api) result.focus();
  else if (result) go(result);
  else {
    go(byId("results"));
    byId("view").querySelector("h3")?.focus({ preventScroll: true });
  }
}

function setFilters(address, record) {
  history[record ? "pushState" : "replaceState"](null, "", address);
  draw();
}

form.elements.run.append(...data.runs.map((name) => new Option(name)));
for (const name of PLACES) {
  const values = [...new Set(data.rows[name])].map((word) => data.words[word]).filter(Boolean);
  form.elements[name].append(...values.sort().map((value) => new Option(value)));
}
// Typing leaves one entry in the history, not one for each letter.
form.addEventListener("input", ({ target }) =>
  setFilters(link({ [target.name]: target.value, id: "" }), target.name !== "q" || !readFilters().q),
);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", () => setFilters("#", true));

addEventListener("hashchange", ({ oldURL }) => {
  draw();
  follow(readFilters(new URL(oldURL)));
});
addEventListener("click", (event) => {
  const anchor = event.target.closest("a");
  const section = anchor?.dataset.jump ?? (anchor?.href === location.href && "results");
  if (section) {
    event.preventDefault();
    go(byId(section));
  }
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== form.elements.q) {
    event.preventDefault();
    form.elements.q.focus();
  }
});

draw();
if (location.hash.length > 1) follow({});
