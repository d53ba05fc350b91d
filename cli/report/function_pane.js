// The chosen function: its figures, its callers, its callees and its source.

const FIRST_EDGES = 5;

// The line of a call that costs most, in the later profile if that has any.
function mainSiteOf({sites})
{
    const placed = sites.filter(site => site.line);
    return placed.sort((a, b) => b.side - a.side || compare(b.cost, a.cost))[0];
}

class FunctionPane
{
    // TABLE is the FunctionTable beside it.
    constructor(place, model, table)
    {
        Object.assign(this, {place, model, table});
        this.listing = new Listing(place, model);
        this.box = element('div', {class : 'pane'});
        place.watch([ 'event', 'function', 'at' ], () => this.draw());
        place.section.addEventListener('arrive', event => this.arrive(event));
    }

    // From the table beside it, the focus stays there, so that the arrow keys go on.
    arrive(event)
    {
        const origin = event.detail, {section} = this.place;
        const isBeside = this.box.offsetLeft > this.table.box.offsetLeft;
        const isInSight = section.contains(origin) && this.box.getBoundingClientRect().top > 0;

        if (!this.place.get('function') || !this.heading || origin?.matches('nav'))
            return;
        event.preventDefault();
        if (!isBeside || !isInSight)
            (isBeside ? section : this.box).scrollIntoView();
        if (!isBeside || origin !== this.table.box)
            this.heading.focus({preventScroll : true});
    }

    figures(each)
    {
        const {model, event} = this;
        const columns = [ 'self', 'inclusive' ].map(kind => model.column(kind, event));

        if (each.hasCalls)
            columns.push(model.column('calls'), model.column('per-call', event));

        const items = columns.filter(column => column).map(column => {
            const {childNodes, className} = columnCell(column, each);
            return element('span', {}, element('span', {class : 'remark'}, column.kind), ' ',
                           element('span', {class : className}, ...childNodes));
        });
        return element('div', {class : 'figures'}, ...items, this.allEvents(each));
    }

    // It stays open from one function to the next, and is filled only then.
    allEvents(each)
    {
        const {model} = this;
        const kinds = [ 'self', 'inclusive' ].filter(kind => model.column(kind, model.events[0]));
        const details =
            element('details', {class : 'events'}, element('summary', {}, 'All events'));
        const row = (name, meaning, columns) => element(
            'tr', {},
            element('th', {scope : 'row'}, name, ' ', element('span', {class : 'place'}, meaning)),
            ...columns.map(column => columnCell(column, each)));
        const fill = () => {
            const costs = model.events.map(event => {
                return row(event.name, event.meaning, kinds.map(kind => model.column(kind, event)));
            });
            const rates = model.columns.filter(column => column.kind === 'rate');
            const body =
                element('tbody', {}, ...costs, ...rates.map(rate => row(rate.name, '', [ rate ])));
            details.append(element(
                'div', {class : 'scroll'},
                element('table', {}, element('thead', {}, headingRow('event', ...kinds)), body)));
        };

        details.hidden = model.events.length < 2;
        details.open = this.showsAllEvents;
        details.addEventListener('toggle', () => {
            this.showsAllEvents = details.open;
            if (details.open && details.children.length < 2)
                fill();
        });
        return details;
    }

    // A caller's link leads to the line of its call.
    edgeRow(edge, isCaller, whole)
    {
        const site = mainSiteOf(edge);
        const lines = new Set(edge.sites.filter(each => each.line && each.side === site?.side)
                                  .map(each => `${each.file.index}:${each.line}`));
        const more = lines.size > 1 ? ` and ${lines.size - 1} more` : '';
        const where =
            site ? `at ${baseName(site.file.name)}:${site.line}${more}` : edge.other.place;

        return element('tr', {}, nameCell(this.place, edge.other, where, isCaller && site?.line),
                       costCell(edge.costs, this.event.totals, this.event.unit, whole),
                       ...this.model.countsCalls ? [ callsCell(edge.calls, edge.callee) ] : []);
    }

    edgeTable(each, isCallers)
    {
        const {model} = this;
        const edges = model.edgesOf(each, this.event, isCallers);
        const whole = model.column('inclusive', this.event)?.costsOf(each) ?? this.event.totals;
        const noun = isCallers ? 'caller' : 'callee';
        const body = element('tbody'), setTabStop = addArrowKeys(body);
        const fill = count => {
            const rows = edges.slice(body.rows.length, count);
            rows.forEach(edge => body.append(this.edgeRow(edge, isCallers, whole)));
            more.hidden = count >= edges.length;
            setTabStop();
        };
        const more = button({class : 'show-more'}, () => {
            const first = body.rows.length;
            fill(first + ROWS_OF_A_PAGE);
            body.rows[first].querySelector('a').focus();
        }, 'Show more');
        const head = headingRow(edges.length ? counted(edges.length, noun) : `No ${noun}s`,
                                ...edges.length ? [ this.event.name ] : [],
                                ...edges.length && model.countsCalls ? [ 'calls' ] : []);

        fill(edges.length > FIRST_EDGES + 1 ? FIRST_EDGES : edges.length);
        const box = element('div', {class : `scroll edges ${noun}s`},
                            element('table', {}, element('thead', {}, head), body), more);
        box.hidden = !edges.length && !model.data.hasCallGraph;
        return box;
    }

    // The function's own file comes first, and the later version before the earlier.
    listedFiles(each)
    {
        const files = [...this.model.linesOf(FUNCTION, each, this.event) ].map(
            ([ file, lines ]) => new ListedFile(file, lines));
        const isHome = ({file}) => baseName(file.name) === baseName(each.place);
        const rankOf = ({costed}) => costed.reduce((sum, line) => sum + line.rank, 0n);

        return files.sort((a, b) => b.sides.at(-1) - a.sides.at(-1) || isHome(b) - isHome(a) ||
                                    compare(rankOf(b), rankOf(a)));
    }

    drawSource(each)
    {
        const files = this.listedFiles(each);

        if (!files.some(({costed}) => costed.some(line => line.number))) {
            this.box.append(
                remark('The profile has no source lines for this function, as when it ' +
                       'was built without -g.'));
            return;
        }
        this.box.append(this.listing.box);
        this.listing.show(files, this.event);

        const at = Number(this.place.get('at'));
        const asked = at && files.flatMap(({costed}) => costed).find(line => line.number === at);
        this.listing.drawAround(asked || this.listing.ranked.find(line => line.listed === files[0]),
                                Boolean(asked));
    }

    draw()
    {
        const {model} = this, label = this.place.get('function');

        this.event = model.eventNamed(this.place.get('event'));
        const each = label ? model.functions.find(candidate => candidate.text === label)
                           : model.firstFunction(this.event);
        if (label)
            this.table.reveal(each);
        else
            this.table.mark(each);
        this.heading = null;
        if (!each) {
            this.box.replaceChildren(remark('The profile has no function', label && ' named ',
                                            element('code', {}, label), '.'));
            return;
        }

        const where = [...new Set([ each.place, each.object ]) ].filter(text => text).join(' in ');
        this.heading =
            element('h4', {tabindex : -1}, element('code', {}, each.fullName || each.name),
                    ...marksOf(each), ' ', element('span', {class : 'place'}, where));
        this.box.replaceChildren(this.heading, this.figures(each), this.edgeTable(each, true),
                                 this.edgeTable(each, false));
        this.drawSource(each);
    }
}
