// Hover, zoom and search in the file that svg.c writes. Names are only ever set as text.
'use strict';

const page = document.documentElement;
const canvas = document.getElementById('frames');
const searchBox = document.getElementById('search');
const resetButton = document.getElementById('reset');
const rowHeight = Number(canvas.dataset.rowHeight);
const resolution = BigInt(canvas.dataset.resolution);
const unit = canvas.dataset.unit;

// Narrower frames, in pixels, have room for no more than a part of a letter.
const NARROWEST_LABEL = 20;

function linesOf(id)
{
    return document.getElementById(id).textContent.split('\n').slice(1, -1);
}

const labels = linesOf('label-data').map(line => {
    const space = line.indexOf(' ');
    return {colour : line.slice(0, space), text : line.slice(space + 1), matches : false};
});

// Counts are BigInts, because a number holds only 53 bits exactly.
const root = {
    depth : -1,
    start : 0n,
    weight : 0n,
    below : 0n,
    children : []
};
const frames = [];
for (const line of linesOf('frame-data')) {
    const [depth, label, weight, calls] = line.split(' ');
    let parent = frames.at(-1) ?? root;
    while (parent.depth >= Number(depth))
        parent = parent.parent;
    const frame = {
        parent,
        depth : Number(depth),
        label : labels[label - 1],
        start : parent.start + parent.below,
        weight : BigInt(weight),
        below : 0n,
        calls : BigInt(calls),
        children : [],
    };
    parent.below += frame.weight;
    parent.children.push(frame);
    frames.push(frame);
}
root.weight = root.below;

let zoomed = root;

function grouped(count)
{
    return count.toLocaleString('en-US');
}

function withShare(weight)
{
    const hundredths = root.weight ? (weight * 10000n + root.weight / 2n) / root.weight : 0n;
    return `${grouped(weight)} ${unit} (${(Number(hundredths) / 100).toFixed(2)}%)`;
}

function describe(frame)
{
    const calls = `${grouped(frame.calls)} call${frame.calls === 1n ? '' : 's'}`;
    const self = unit === 'calls' ? '' : `${grouped(frame.weight - frame.below)} self, `;
    return `${withShare(frame.weight)}, ${self}${calls}`;
}

function add(parent, tag, attributes, text = '')
{
    const element = document.createElementNS(page.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes))
        element.setAttribute(name, value);
    element.textContent = text;
    return parent.appendChild(element);
}

function showDetails(frame)
{
    document.getElementById('details').textContent =
        frame ? `${describe(frame)}: ${frame.label.text}` : '';
}

function drawFrame(frame, pixels)
{
    const isAbove = frame.depth < zoomed.depth;
    const share = part => Number(part) / Number(zoomed.weight);
    const width = isAbove ? 1 : share(frame.weight);
    const box = add(canvas, 'svg', {
        x : `${isAbove ? 0 : 100 * share(frame.start - zoomed.start)}%`,
        y : frame.depth * rowHeight,
        width : `${100 * width}%`,
        height : rowHeight,
        class : `c${frame.label.colour}`,
    });
    box.classList.toggle('above', isAbove);
    box.classList.toggle('match', frame.label.matches);
    add(box, 'title', {}, `${frame.label.text}\n${describe(frame)}`);
    add(box, 'rect', {width : '100%', height : '100%'});
    if (width * pixels >= NARROWEST_LABEL)
        add(box, 'text', {x : 4, y : 13}, frame.label.text);
    box.onclick = () => zoom(frame);
    box.onmouseenter = () => showDetails(frame);
    box.onmouseleave = () => showDetails(null);
}

function draw()
{
    const pixels = canvas.width.baseVal.value;
    const visible = zoomed.children.filter(isWideEnough);

    for (const frame of visible) // The loop also visits what it appends.
        visible.push(...frame.children.filter(isWideEnough));
    for (let frame = zoomed; frame !== root; frame = frame.parent)
        visible.push(frame);

    canvas.replaceChildren();
    visible.forEach(frame => drawFrame(frame, pixels));
    const rows = visible.reduce((most, frame) => Math.max(most, frame.depth + 1), 0);
    page.setAttribute('height', canvas.y.baseVal.value + (rows + 1) * rowHeight);
    resetButton.style.display = zoomed === root ? 'none' : '';
}

function isWideEnough(frame)
{
    return frame.weight * resolution >= zoomed.weight;
}

function zoom(frame)
{
    zoomed = frame;
    draw();
}

// A match below another is a part of it, and frames too narrow to draw count too.
function matchedWeight()
{
    let weight = 0n;
    let end = 0n;

    for (const frame of frames) {
        if (frame.label.matches && frame.start >= end) {
            weight += frame.weight;
            end = frame.start + frame.weight;
        }
    }
    return weight;
}

function search()
{
    const wanted = searchBox.value.toLowerCase();

    for (const label of labels)
        label.matches = wanted !== '' && label.text.toLowerCase().includes(wanted);
    document.getElementById('found').textContent =
        wanted ? `Found: ${withShare(matchedWeight())}` : '';
    draw();
}

document.addEventListener('keydown', event => {
    if (event.key === '/' && event.target !== searchBox) {
        event.preventDefault();
        searchBox.focus();
    } else if (event.key === 'Escape') {
        searchBox.value = '';
        zoomed = root;
        search();
    }
});
searchBox.addEventListener('input', search);
resetButton.addEventListener('click', () => zoom(root));
window.addEventListener('resize', draw);
page.classList.add('live');
page.setAttribute('width', '100%');
draw();
