// A flame graph within the page: the host of a FlameGraph, with its view in the address.

class GraphView
{
    constructor(place, model, holder)
    {
        const kind = place.section.className;

        this.place = place;
        this.model = model;
        this.keys = {
            isInverted : `${kind}.inverted`,
            zoom : `${kind}.zoom`,
            wanted : `${kind}.search`
        };
        this.fixedEvent = holder.dataset.event && model.events[holder.dataset.event];
        this.box = holder.firstElementChild;
        this.graph = new FlameGraph(this.box.firstElementChild, this);
        this.graph.picture.setAttribute('role', 'group');
        this.graph.picture.setAttribute('aria-label', 'Flame graph');

        this.summary = element('span', {class : 'remark summary'});
        this.details = element('p', {class : 'details', role : 'status'});
        this.zoomed = element('div', {class : 'zoomed'});
        const field = searchField(place, this.keys.wanted, 'Search frames (press /)');
        const direction =
            directionChoice(place, this.keys.isInverted, this.keys.zoom, 'Top down', 'Inverted');

        this.box.before(element('div', {class : 'tools'}, direction,
                                this.fixedEvent ? '' : eventChoice(place, model), field,
                                this.summary),
                        element('div', {class : 'status-line'}, this.details, this.zoomed));
        this.showDetails('');
        addGraphKeys(holder, field, this);
        new ResizeObserver(() => requestAnimationFrame(() => this.graph.refit())).observe(this.box);
        place.watch([...Object.values(this.keys), ...this.fixedEvent ? [] : [ 'event' ] ],
                    () => this.draw());
    }

    request(changes)
    {
        this.place.go(Object.fromEntries(
            Object.entries(changes).map(([ name, value ]) => [this.keys[name], value])));
    }

    showDetails(text)
    {
        const hint = 'Click a frame to zoom, or use the arrow keys, Enter and Escape.';

        this.details.replaceChildren(text || element('span', {class : 'remark'}, hint));
    }

    showZoomed({label, depth})
    {
        const reset = () => {
            this.request({zoom : ''});
            this.graph.picture.focus({preventScroll : true});
        };

        this.zoomed.replaceChildren();
        if (label?.name !== undefined)
            this.zoomed.append('Callers and source of', functionLink(this.place, label));
        if (label)
            this.zoomed.append(button({class : 'reset'}, reset, 'Reset zoom'));

        const top = depth * this.graph.settings.rowHeight - this.box.clientHeight / 2;
        if (top > this.box.scrollTop || depth < 0)
            this.box.scrollTop = top;
    }

    draw()
    {
        const {place, keys, model} = this;
        const event = this.fixedEvent || model.eventNamed(place.get('event')),
              {unit, totals} = event;
        const total =
            model.isChange ? unit.change(totals) : `${unit.amount(totals[0])} ${unit.name}`;

        this.graph.show(model.pathsOf(event), {
            isInverted : Boolean(place.get(keys.isInverted)),
            zoom : place.get(keys.zoom),
            wanted : place.get(keys.wanted),
        });
        this.summary.textContent = this.graph.describeMatches() || `${total} in all`;
        this.showZoomed(this.graph.zoomed);
    }
}
