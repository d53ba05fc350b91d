// A flame graph in a file of its own, with the data and the controls that svg.c gives it.

function readPaths(parts)
{
    const {unit, decimals, isTime, hasCalls} = parts.frames.dataset;
    const linesOf = part => parts[part].textContent.split('\n').slice(1, -1);
    const labels = linesOf('label-data').map(line => {
        const [, colour, marks, text] = line.match(/^(\d+) (\d+) (.*)/s);
        return {colour, marks : Number(marks), text, hasCalls : !(marks & MARK_INLINED)};
    });
    const rows = linesOf('frame-data').map(line => line.split(' '));
    const ownColumns = document.documentElement.classList.contains('change') ? [ 3, 4 ] : [ 3 ];

    return new CallPaths({
        labels,
        depths : rows.map(row => Number(row[0])),
        numbers : rows.map(row => row[1] - 1),
        calls : hasCalls === '1' ? [ rows.map(row => row[2]) ] : null,
        own : ownColumns.map(column => rows.map(row => BigInt(row[column]))),
        unit : new Unit(unit, Number(decimals), isTime === '1'),
    });
}

class GraphDocument
{
    constructor()
    {
        this.parts = Object.fromEntries(
            [...document.querySelectorAll('[data-part]') ].map(part => [part.dataset.part, part]));
        this.paths = readPaths(this.parts);
        this.graph = new FlameGraph(document.documentElement, this);
        this.view = {isInverted : false, zoom : '', wanted : ''};

        const {search, reset, invert} = this.parts;
        search.addEventListener('input', () => this.request({wanted : search.value}));
        reset.addEventListener('click', () => this.request({zoom : ''}));
        invert.addEventListener('click', () => this.invert());
        document.addEventListener('keydown', event => event.key === 'i' && !event.ctrlKey &&
                                                      event.target !== search && this.invert());
        addGraphKeys(document, search, this);
        window.addEventListener('resize', () => {
            this.graph.refit();
            this.fitHeadings();
        });
        this.request({});
        this.fitHeadings();
    }

    invert()
    {
        this.request({isInverted : !this.view.isInverted, zoom : ''});
    }

    request(changes)
    {
        Object.assign(this.view, changes);
        this.graph.show(this.paths, this.view);
        this.parts.search.value = this.view.wanted;
        this.parts.found.textContent = this.graph.describeMatches();
        this.parts.reset.style.display = this.view.zoom ? '' : 'none';
        this.parts.invert.textContent = this.view.isInverted ? 'Top down' : 'Invert';
    }

    showFitted(part, text)
    {
        part.fitter ??= new TextFitter(part);
        part.textContent = part.fitter.fit(text, this.graph.pixels);
    }

    // A heading's tooltip has all of its text.
    fitHeadings()
    {
        for (const part of [this.parts.title, this.parts.summary])
            this.showFitted(part, part.previousElementSibling.textContent);
    }

    showDetails(text)
    {
        this.showFitted(this.parts.details, text);
    }
}

new GraphDocument();
