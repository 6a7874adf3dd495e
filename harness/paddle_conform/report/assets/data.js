// The results, as page_data.py packed them, and the filters, which live in the URL. A row is one result id.

async function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const data = await unpack(document.getElementById("data").textContent);
const RUNS = [...data.runs.keys()];
const ROWS = [...data.rows.api.keys()];
const PLACES = ["mode", "situation", "device", "dtype"];
const STANDING = { passed: "right", fixed: "right", known: "known", skipped: "skipped" };
const STANDINGS = data.outcomes.map((outcome) => STANDING[outcome] ?? "failing");

const field = (name, row) => data.words[data.rows[name][row]];
const idOf = (row) => field("head", row) + field("tail", row);
const outcomeOf = (run, row) => data.outcomes[data.outcome[run][row]];
const standingOf = (run, row) => (data.outcome[run][row] < 0 ? "none" : STANDINGS[data.outcome[run][row]]);
const detailOf = (run, row) => data.details[data.detail[run][row]];
const changeOf = (run, row) => data.changes[data.change[run][row]]; // [kind, cause], or null

const readFilters = (address = location) => Object.fromEntries(new URLSearchParams(address.hash.slice(1)));

function link(changes) {
  const entries = Object.entries({ ...readFilters(), ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(entries)}`;
}

const chosenRuns = (filters) => (data.runs.includes(filters.run) ? [data.runs.indexOf(filters.run)] : RUNS);

function shows(what, run, row) {
  const standing = standingOf(run, row);
  if (what === "wrong") return standing === "known" || standing === "failing";
  return standing === what || changeOf(run, row)?.[0] === what;
}

let searchable;

function searchFor(word, runs) {
  const words = (detail) => [detail.message, detail.known, detail.findings?.map((f) => `${f.check}: ${f.text}`)];
  searchable ??= {
    rows: ROWS.map((row) => `${field("api", row)} ${field("family", row)} ${idOf(row)}`.toLowerCase()),
    details: data.details.map((detail) => words(detail).join(" ").toLowerCase()),
  };
  const said = searchable.details.map((text) => text.includes(word));
  return (row) => searchable.rows[row].includes(word) || runs.some((run) => said[data.detail[run][row]]);
}

function select(filters) {
  const runs = chosenRuns(filters);
  const tests = ["api", ...PLACES].filter((name) => filters[name]).map((name) => {
    const [column, wanted] = [data.rows[name], data.words.indexOf(filters[name])];
    return (row) => column[row] === wanted;
  });
  if (filters.show) tests.push((row) => runs.some((run) => shows(filters.show, run, row)));
  else if (runs !== RUNS) tests.push((row) => standingOf(runs[0], row) !== "none");
  for (const word of filters.q?.toLowerCase().match(/\S+/g) ?? []) tests.push(searchFor(word, runs));
  return tests.reduce((rows, test) => rows.filter(test), ROWS);
}

function groupBy(rows, keyOf) {
  const groups = new Map();
  for (const row of rows) {
    const key = keyOf(row);
    if (groups.has(key)) groups.get(key).push(row);
    else groups.set(key, [row]);
  }
  return [...groups];
}
