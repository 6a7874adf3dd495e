// One API: its modes, devices and dtypes, its results, and what Paddle did in one of them.

function apiView(rows, filters) {
  const back = h("a", { href: link({ api: "", id: "" }) }, "All APIs");
  const heading = h("h3", { tabindex: -1 }, back, " / ", filters.api);
  return [heading, relatives(filters.api), signatures(filters.api), rows.length && [places(rows), results(rows, filters)]];
}

function relatives(api) {
  const family = data.rows.family[data.rows.api.indexOf(data.words.indexOf(api))];
  const names = new Set(ROWS.filter((row) => data.rows.family[row] === family).map((row) => field("api", row)));
  names.delete(api);
  const links = [...names].map((name) => [" ", h("a", { href: link({ api: name, id: "" }) }, name)]);
  return names.size && h("p", { class: "hint" }, "Other forms:", links);
}

function signatures(api) {
  const known = Object.hasOwn(data.signatures, api) ? data.signatures[api] : [];
  return groupBy(RUNS.filter((run) => known[run]), (run) => known[run]).map(([signature, runs]) =>
    h("p", { class: "hint" }, h("code", {}, signature), h("small", {}, runs.map((run) => data.runs[run]).join(", "))),
  );
}

function places(rows) {
  const groups = groupBy(rows, (row) => PLACES.map((name) => field(name, row)).filter(Boolean).join(" · ")).sort();
  return h("div", { id: "places" }, grid("Mode · situation · device · dtype", groups, ([label, own]) => {
    const place = Object.fromEntries(PLACES.map((name) => [name, field(name, own[0])]));
    return tallyRow(h("a", { href: link({ ...place, id: "" }) }, label || "any"), own);
  }));
}

function results(rows, filters) {
  const weight = (row) =>
    Math.max(...RUNS.map((run) => 4 * shows("failing", run, row) + 2 * shows("regressed", run, row) + shows("known", run, row)));
  const sorted = rows.map((row) => [weight(row), row]).sort(([a], [b]) => b - a).map(([, row]) => row);
  const opened = sorted.findIndex((row) => idOf(row) === filters.id);
  const rowsOf = (row) => {
    const open = row === sorted[opened];
    const href = link({ id: open ? "" : idOf(row) });
    const name = idOf(row).replace(/^.*?::(paddle[\w.]*::)?/, "");
    const label = h("a", { href, "aria-expanded": open, "data-id": idOf(row) }, `${open ? "▾" : "▸"} ${name}`);
    const line = h("tr", {}, h("th", { scope: "row" }, label), RUNS.map((run) => resultCell(run, row)));
    return open ? [line, h("tr", { class: "opened" }, h("td", { colspan: RUNS.length + 1 }, reports(row)))] : line;
  };
  const list = grid("Result", sorted, rowsOf, Math.max(PAGE_SIZE, opened + PAGE_SIZE / 2));
  return h("div", { id: "list" }, h("h3", {}, plural(rows.length, "result")), list);
}

function outcomeCell(run, row) {
  const standing = standingOf(run, row);
  const word = standing === "right" ? "right" : (outcomeOf(run, row) ?? "–");
  return h("span", { class: `cell ${standing}` }, `${SYMBOLS[standing] ?? ""} ${word}`);
}

function resultCell(run, row) {
  const [kind, cause] = changeOf(run, row) ?? [];
  return h("td", { class: "run" }, outcomeCell(run, row), kind && h("span", { class: `mark ${kind}`, title: cause }, kind));
}

// Newest first, and runs in which the same happened share a report.
function reports(row) {
  const present = RUNS.filter((run) => outcomeOf(run, row));
  const same = (run) => [data.outcome[run][row], data.detail[run][row], data.ratio[run][row]].join();
  const groups = groupBy(present, same).map(([, runs]) => runs).sort((a, b) => b.at(-1) - a.at(-1));
  return [h("code", { class: "line" }, idOf(row)), groups.map((runs) => report(runs, row))];
}

function report(runs, row) {
  const run = runs.at(-1);
  const { message, findings, known = [], behaviour = [], repro, abridged } = detailOf(run, row);
  const [ratio, right] = [data.ratio[run][row], standingOf(run, row) === "right"];
  const changes = runs.filter((one) => changeOf(one, row)).map((one) => {
    const [kind, cause] = changeOf(one, row);
    return h("p", {}, h("span", { class: kind }, `${kind} in ${data.runs[one]}`), cause !== known.join(", ") && `: ${cause}`);
  });
  return h("div", { class: "report" },
    h("h4", {}, runs.map((one) => data.runs[one]).join(", "), " ", outcomeCell(run, row)),
    changes,
    !right && known.map(deviation),
    behaviour.map(([name, value]) => h("p", {}, `${name}: ${value}`)),
    ratio && h("p", {}, `The worst error is ${ratio.toPrecision(2)} times the tolerance.`),
    findings && findingsTable(findings),
    !right && message && h("pre", { class: "message" }, message),
    abridged && h("p", {}, "To keep the page small, only the first results that fail like this have their details."),
    repro && copyable(repro, "Copy script"),
    !right && copyable(rerunCommand(run, row), "Copy command"),
  );
}

function deviation(name) {
  const [severity, reason, address] = Object.hasOwn(data.deviations, name) ? data.deviations[name] : [];
  const upstream = address && h("a", { href: address, rel: "noreferrer" }, "Upstream report");
  return h("p", {}, h("strong", {}, name), " ", severity && h("span", { class: "tag" }, severity), " ", reason, " ", upstream);
}

function findingsTable(findings) {
  const compared = findings.some((finding) => finding.got ?? finding.wanted);
  const heads = compared ? ["Check", "Got", "Wanted", "Finding"] : ["Check", "Finding"];
  const rows = findings.map(({ check, got, wanted, text }) => {
    const values = compared ? [got, wanted, text] : [text];
    return h("tr", {}, h("th", { scope: "row" }, check), values.map((value) => h("td", {}, h("code", {}, value))));
  });
  return table(heads, rows, { class: "findings" });
}

function rerunCommand(run, row) {
  const quote = (word) => (/^[\w.+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`);
  const version = data.releases[run] ? ` --paddle ${quote(data.releases[run])}` : "";
  return `paddle-conform run ${quote(idOf(row))}${version}`;
}
