// How near results come to their tolerance: a histogram for each dtype, and the nearest APIs.

const DECADES = { least: -4, most: 3 };
const BINS_PER_DECADE = 4;
const BINS = (DECADES.most - DECADES.least) * BINS_PER_DECADE;
const FRAME = { width: 760, left: 90, right: 110, top: 28, strip: 54, bottom: 30 };

const across = (decade) =>
  FRAME.left + ((decade - DECADES.least) / (DECADES.most - DECADES.least)) * (FRAME.width - FRAME.left - FRAME.right);
const binStart = (bin) => DECADES.least + bin / BINS_PER_DECADE;

function precision(rows, filters) {
  const run = chosenRuns(filters).at(-1);
  const ratios = data.ratio[run];
  const inexact = rows.filter((row) => ratios[row] > 0);
  const scope = `${plural(inexact.length, "result")} of ${data.runs[run]} in the selection above`;
  if (!inexact.length) return [h("p", { class: "panel empty" }, `No result of ${data.runs[run]} in the selection has an error to plot.`)];
  return [
    h("p", { class: "hint" }, `The worst error of a result as a share of its limit, for ${scope}. Exact ones are left out, and heights are logarithmic.`),
    h("div", { class: "split" }, h("div", { class: "panel" }, histograms(inexact, ratios)), nearest(inexact, ratios)),
  ];
}

function histograms(rows, ratios) {
  const dtypes = groupBy(rows, (row) => field("dtype", row) || "other").sort();
  const floor = FRAME.top + dtypes.length * FRAME.strip;
  const axis = [];
  for (let decade = DECADES.least; decade <= DECADES.most; decade++) {
    const x = across(decade);
    const open = { [DECADES.least]: "≤ ", [DECADES.most]: "≥ " }[decade] ?? "";
    axis.push(svg("line", { x1: x, x2: x, y1: FRAME.top, y2: floor, class: decade ? "" : "limit" }));
    axis.push(svg("text", { x, y: floor + 17, "text-anchor": "middle" }, `${open}${Number(`1e${decade}`)}`));
  }
  return svg("svg", { viewBox: `0 0 ${FRAME.width} ${floor + FRAME.bottom}`, role: "group", "aria-label": "Errors by dtype" },
    svg("text", { x: across(0) - 8, y: 18, "text-anchor": "end" }, "← within tolerance"),
    svg("text", { x: across(0) + 8, y: 18 }, "beyond it →"),
    axis,
    dtypes.map(([dtype, own], index) => strip(dtype, own.map((row) => ratios[row]), FRAME.top + (index + 1) * FRAME.strip)),
  );
}

function strip(dtype, ratios, floor) {
  const counts = new Array(BINS).fill(0);
  for (const ratio of ratios) {
    // A bin holds its upper edge, since an error equal to the limit is within it.
    const bin = Math.ceil((Math.log10(ratio) - DECADES.least) * BINS_PER_DECADE) - 1;
    counts[Math.min(Math.max(bin, 0), BINS - 1)]++;
  }
  const tallest = Math.log1p(Math.max(...counts));
  const bars = counts.map((count, bin) => {
    const height = (Math.log1p(count) / tallest) * (FRAME.strip - 10);
    const [x, end] = [across(binStart(bin)), across(binStart(bin + 1))];
    const box = { x: x + 1, y: floor - height, width: end - x - 2, height, class: binStart(bin) < 0 ? "within" : "beyond" };
    return count && svg("rect", box, svg("title", {}, plural(count, "result")));
  });
  const beyond = ratios.filter((ratio) => ratio > 1).length;
  const edge = across(DECADES.most);
  return [
    svg("line", { x1: FRAME.left, x2: edge, y1: floor, y2: floor }),
    svg("text", { x: FRAME.left - 10, y: floor - 6, "text-anchor": "end" }, dtype),
    bars.filter(Boolean),
    svg("text", { x: edge + 10, y: floor - 20 }, `${number(ratios.length - beyond)} within`),
    svg("text", { x: edge + 10, y: floor - 6 }, `${number(beyond)} beyond`),
  ].flat();
}

function nearest(rows, ratios) {
  const within = rows.filter((row) => ratios[row] <= 1);
  const worst = groupBy(within, (row) => field("api", row))
    .map(([, own]) => own.reduce((a, b) => (ratios[b] > ratios[a] ? b : a)))
    .sort((a, b) => ratios[b] - ratios[a]);
  const lines = worst.slice(0, 7).map((row) => {
    const api = h("a", { href: link({ api: field("api", row), id: idOf(row) }) }, field("api", row));
    return h("tr", {}, h("td", {}, api), h("td", { class: "number" }, ratios[row].toPrecision(2)));
  });
  return lines.length && h("div", { class: "panel" }, table(["Nearest to the limit", h("th", { class: "number" }, "Share")], lines));
}
