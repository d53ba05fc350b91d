// Brings each part of the page to life.

const address = new Address();
const placeOf = inner => new Place(address, inner.closest('section'));

function enlivenProfile(holder)
{
    const model = new Model(JSON.parse(holder.textContent)), place = placeOf(holder);
    const all = selector => holder.closest('article').querySelectorAll(selector);
    const table = new FunctionTable(place, model), pane = new FunctionPane(place, model, table);

    place.section.append(table.tools, element('div', {class : 'split'}, table.box, pane.box));
    all('.flame-graph').forEach(graph => new GraphView(placeOf(graph), model, graph));
    all('section.tree').forEach(section => new CallTree(placeOf(section), model));
    all('section.source').forEach(section => new SourceView(placeOf(section), model));
    holder.remove();
}

// The bar has room for the sections of one part: that in the middle of the window.
function followPartInSight()
{
    const parts = [...document.querySelectorAll('article') ];
    const entries = document.querySelectorAll('nav > ul > li');
    const observer = new IntersectionObserver(changes => {
        const part = changes.find(change => change.isIntersecting)?.target;
        if (part)
            entries.forEach((entry, i) => entry.classList.toggle('elsewhere', parts[i] !== part));
    }, {rootMargin : '-50% 0px'});

    parts.forEach(part => observer.observe(part));
}

followPartInSight();
document.querySelectorAll('script.data').forEach(enlivenProfile);
document.querySelectorAll('.records').forEach(list => enlivenRecords(placeOf(list), list));
address.start();
