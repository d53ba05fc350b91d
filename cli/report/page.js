// Brings each part of the page to life.

const SEARCHED_RECORDS = 6;

function addRecordSearch(list)
{
    const records = [...list.children ];
    const status = element('span', {class : 'remark', role : 'status'});
    let texts;

    const field = searchField('Search messages and stacks', () => {
        const matches = matcherOf(field);
        texts ??= records.map(record => record.textContent.toLowerCase());
        records.forEach((record, index) => record.hidden = !matches(texts[index]));
        status.textContent =
            `${counted(records.filter(record => !record.hidden).length, 'record')}`;
    });
    list.before(element('div', {class : 'tools'}, field, status));
}

// The graph answers to a mouse, so the keys choose a frame and stand in for one.
function addFrameKeys(box)
{
    const canvas = box.querySelector('[data-part=frames]');
    const placeOf = frame => {
        const [x, y, width] =
            [ 'x', 'y', 'width' ].map(name => parseFloat(frame.getAttribute(name)));
        return {frame, x, y, width};
    };
    const places = () => [...canvas.children].map(placeOf);
    const best = (list, score) => list.reduce((a, b) => !a || score(b) > score(a) ? b : a, null);
    const overlaps = (a, b) => Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1e-6;
    const widest = y => best(places().filter(place => place.y === y), place => place.width);
    let chosen = null;

    function choose(place)
    {
        if (!place)
            return;
        chosen?.frame.classList.remove('chosen');
        chosen = place;
        chosen.frame.classList.add('chosen');
        chosen.frame.dispatchEvent(new MouseEvent('mouseenter'));
        chosen.frame.scrollIntoView({block : 'nearest', inline : 'nearest'});
    }

    const beside = side =>
        best(places().filter(place => place.y === chosen.y && side * (place.x - chosen.x) > 0),
             place => -side * place.x);
    const inRow = step => {
        const y = chosen.y + step * canvas.dataset.rowHeight;
        return best(places().filter(place => place.y === y && overlaps(place, chosen)),
                    place => place.width);
    };
    const zoom = (target, y) => {
        target.dispatchEvent(new MouseEvent('click'));
        return widest(y);
    };
    const moves = {
        ArrowLeft : () => beside(-1),
        ArrowRight : () => beside(1),
        ArrowUp : () => inRow(-1),
        ArrowDown : () => inRow(1),
        Enter : () => zoom(chosen.frame, chosen.y),
        Escape : () => zoom(box.querySelector('[data-part=reset]'), 0),
    };

    box.tabIndex = 0;
    box.setAttribute('role', 'group');
    box.setAttribute('aria-label', 'Flame graph');
    box.after(element('p', {class : 'remark'},
                      'Click a frame to zoom, or use the arrow keys, Enter and Escape.'));
    box.addEventListener('keydown', event => {
        if (event.target !== box || !Object.hasOwn(moves, event.key))
            return;
        event.preventDefault();
        choose(chosen?.frame.isConnected || event.key === 'Escape' ? moves[event.key]()
                                                                   : widest(0));
    });
}

for (const holder of document.querySelectorAll('script.data')) {
    const data = JSON.parse(holder.textContent);
    const section = holder.closest('article').querySelector('section.source');
    const source = data.files.length ? new SourceView(section, data) : null;

    new FunctionTable(holder.parentElement, data, (file, line) => source.show(file, line));
    holder.remove();
}
for (const list of document.querySelectorAll('.records'))
    if (list.children.length >= SEARCHED_RECORDS)
        addRecordSearch(list);
document.querySelectorAll('.graph').forEach(addFrameKeys);
