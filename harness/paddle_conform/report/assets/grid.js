// A table with a column for each run, and the first such table: APIs by runs.

const PAGE_SIZE = 40;
const SYMBOLS = { right: "✓", known: "⚠\ufe0e", failing: "✕" };
const KINDS = ["regressed", "fixed", "changed", "added", "removed"];

function grid(heading, items, rowsOf, shownAtFirst = PAGE_SIZE) {
  const heads = [heading, ...data.runs.map((name) => h("th", { class: "run", scope: "col" }, name))];
  const element = table(heads, [], { class: "grid" });
  const body = element.tBodies[0];
  const more = h("button", { type: "button", class: "more", click: () => extend(5 * PAGE_SIZE)?.focus() });
  let shown = 0;
  function extend(count) {
    const rows = items.slice(shown, (shown += count)).flatMap(rowsOf);
    body.append(...rows);
    more.textContent = `Show more (${number(items.length - shown)} left)`;
    more.hidden = shown >= items.length;
    return rows[0]?.querySelector("a");
  }
  extend(shownAtFirst);
  return [h("div", { class: "panel" }, element), more];
}

function tally(run, rows) {
  const counts = { right: 0, known: 0, failing: 0, skipped: 0, none: 0 };
  for (const kind of KINDS) counts[kind] = 0;
  for (const row of rows) {
    counts[standingOf(run, row)]++;
    const change = changeOf(run, row);
    if (change) counts[change[0]]++;
  }
  return counts;
}

function tallyCell(run, rows) {
  const counts = tally(run, rows);
  const judged = counts.right + counts.known + counts.failing;
  const worst = ["failing", "known", "right"].find((standing) => counts[standing]);
  const text = worst ? `${SYMBOLS[worst]} ${number(counts.right)} / ${number(judged)}` : counts.skipped ? "skipped" : "–";
  const title = `${counts.right} right, ${counts.known} known wrong, ${counts.failing} failing, ${counts.skipped} skipped`;
  const marks = KINDS.filter((kind) => counts[kind]).map((kind) => [
    h("span", { class: `mark ${kind}` }, `${number(counts[kind])} ${kind}`),
    " ",
  ]);
  const style = worst && `--share: ${(100 * counts.right) / judged}%`;
  return h("td", { class: "run" }, h("span", { class: `cell ${worst ?? ""}`, title, style }, text), marks);
}

function tallyRow(label, rows) {
  return h("tr", {}, h("th", { scope: "row" }, label), RUNS.map((run) => tallyCell(run, rows)));
}

function causesOf(rows, filters) {
  const changes = rows.flatMap((row) => chosenRuns(filters).map((run) => changeOf(run, row)));
  const causes = [...new Set(changes.filter((change) => change?.[0] === filters.show).map(([, cause]) => cause))];
  return causes.slice(0, 3).join("; ") + (causes.length > 3 ? "; …" : "");
}

// What fails the gate comes first, then what regressed. Above both, an API whose name was searched for.
function urgency(api, rows, filters) {
  const tallies = chosenRuns(filters).map((run) => tally(run, rows));
  const sought = filters.q?.trim().toLowerCase();
  const named = sought ? `.${api}`.toLowerCase().endsWith(`.${sought}`) + api.toLowerCase().includes(sought) : 0;
  return 4 * named + 2 * tallies.some((counts) => counts.failing) + tallies.some((counts) => counts.regressed);
}

function apiGrid(rows, filters) {
  const apis = groupBy(rows, (row) => field("api", row))
    .map(([api, own]) => ({ api, own, urgency: urgency(api, own, filters) }))
    .sort((a, b) => b.urgency - a.urgency);
  return grid("API", apis, ({ api, own }) => {
    const causes = KINDS.includes(filters.show) && h("small", {}, causesOf(own, filters));
    return tallyRow([h("a", { href: link({ api, id: "" }) }, api), causes], own);
  });
}
