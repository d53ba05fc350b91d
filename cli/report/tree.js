// The call tree, from the top down or from the bottom up. It opens along the costly paths.

const FIRST_CHILDREN = 8, FIRST_ROOTS = 20;
const OPENED_AT_FIRST = 40, DEEPEST_OPENED_CALLER = 3;

class CallTree
{
    constructor(place, model)
    {
        this.place = place;
        this.model = model;
        this.head = element('thead');
        this.body = element('tbody');
        this.box = element('div', {class : 'scroll call-tree'},
                           element('table', {role : 'treegrid', 'aria-label' : 'Call tree'},
                                   this.head, this.body));

        place.section.append(
            element('div', {class : 'tools'},
                    directionChoice(place, 'tree.inverted', 'tree.at', 'Top down', 'Bottom up'),
                    eventChoice(place, model)),
            this.box,
            remark('Click a row to open it, or use the arrow keys. Enter, or a click on ' +
                   'the name, shows the function.'));
        this.body.addEventListener('click', event => this.click(event));
        this.body.addEventListener('keydown', event => this.press(event));
        place.watch([ 'event', 'tree.inverted' ], () => this.plant());
        place.watch([ 'event', 'tree.inverted', 'tree.at' ], () => this.reveal());
    }

    childrenOf(frame)
    {
        return frame.ranked ??= [...frame.children ].sort(heaviestFirst);
    }

    open(frame)
    {
        if (!this.limits.has(frame))
            this.limits.set(frame, frame.parent ? FIRST_CHILDREN : FIRST_ROOTS);
    }

    plant()
    {
        this.event = this.model.eventNamed(this.place.get('event'));
        this.isInverted = Boolean(this.place.get('tree.inverted'));
        this.paths = this.model.pathsOf(this.event);
        this.root = this.paths.root(this.isInverted);
        this.limits = new Map(); // By open frame: how many of its children have rows.
        this.chosen = null;

        // Changes can cancel out, so the whole is no measure for them.
        const whole = larger(weightOf(this.root.costs), this.root.weight / 100n);
        const isCostly = frame => 10n * weightOf(frame.costs) >= whole &&
                                  !(this.isInverted && frame.depth >= DEEPEST_OPENED_CALLER);
        const waiting = [ this.root ];
        while (waiting.length && this.limits.size < OPENED_AT_FIRST) {
            const frame = waiting.pop();
            this.open(frame);
            waiting.push(
                ...this.childrenOf(frame).slice(0, FIRST_CHILDREN).filter(isCostly).reverse());
        }
    }

    // Opens the way to the row that the address names.
    reveal()
    {
        const chosen = this.root.follow(this.place.get('tree.at'));

        if (chosen === this.chosen)
            return;
        for (let frame = chosen; frame.parent; frame = frame.parent) {
            const needed = this.childrenOf(frame.parent).indexOf(frame) + 1;
            this.open(frame.parent);
            this.limits.set(frame.parent, Math.max(this.limits.get(frame.parent), needed));
        }
        this.chosen = chosen;
        this.draw();
        this.box.scrollTop = (this.rowOf(chosen)?.offsetTop ?? 0) - this.box.clientHeight / 2;
    }

    rowOf(frame)
    {
        return [...this.body.rows ].find(row => row.frame === frame);
    }

    figureCells(frame)
    {
        const {totals, unit} = this.event;
        const cells = [ costCell(frame.costs, totals, unit, totals) ];

        if (!this.isInverted)
            cells.push(costCell(frame.self, totals, unit));
        if (!this.isInverted && this.paths.calls)
            cells.push(callsCell(frame.calls, frame.label));
        return cells;
    }

    row(depth, cells, ...name)
    {
        const heading = element('th', {scope : 'row'}, ...name);

        heading.style.setProperty('--depth', depth);
        return element('tr', {tabindex : -1, 'aria-level' : depth + 1}, ...cells, heading);
    }

    frameRow(frame)
    {
        const {label} = frame;
        const name = label.name === undefined ? element('code', {}, label.text)
                                              : functionLink(this.place, label);
        const row = this.row(frame.depth, this.figureCells(frame), name, ...marksOf(label),
                             element('span', {class : 'place'}, label.place ?? ''));

        if (label.name !== undefined)
            name.tabIndex = -1;
        if (frame.children.length)
            row.setAttribute('aria-expanded', this.limits.has(frame));
        row.setAttribute('aria-selected', frame === this.chosen);
        return Object.assign(row, {frame});
    }

    moreRow(frame, count)
    {
        const blanks = [...this.head.rows[0].cells ].slice(1).map(() => element('td'));
        const row = this.row(frame.depth + 1, blanks,
                             element('span', {class : 'link'}, `${grouped(count)} more`));
        return Object.assign(row, {crowded : frame});
    }

    draw()
    {
        const {name} = this.event;
        const figures = this.isInverted ? [ name ] : [ `inclusive:${name}`, `self:${name}` ];
        const rows = document.createDocumentFragment(), waiting = [ this.root ];
        const scrolled = this.box.scrollTop;

        if (!this.isInverted && this.paths.calls)
            figures.push('calls');
        this.head.replaceChildren(headingRow(
            ...figures, this.isInverted ? 'function, and below it its callers' : 'function'));
        while (waiting.length) {
            const next = waiting.pop();
            if (next !== this.root)
                rows.append(next instanceof Frame ? this.frameRow(next) : next);
            if (!this.limits.has(next))
                continue;
            const children = this.childrenOf(next), limit = this.limits.get(next);
            if (children.length > limit)
                waiting.push(this.moreRow(next, children.length - limit));
            children.slice(0, limit).reverse().forEach(child => waiting.push(child));
        }
        this.body.replaceChildren(rows);
        this.box.scrollTop = scrolled;
        (this.rowOf(this.chosen) ?? this.body.rows[0])?.setAttribute('tabindex', 0);
    }

    moveTo(row)
    {
        if (!row)
            return;
        for (const each of this.body.rows) {
            each.tabIndex = each === row ? 0 : -1;
            each.setAttribute('aria-selected', each === row);
        }
        row.focus({preventScroll : true});
        row.cells[0].scrollIntoView({block : 'nearest'});
        if (!row.frame)
            return;
        this.chosen = row.frame;
        this.place.amend({'tree.at' : row.frame.trail});
    }

    toggle({frame, crowded, sectionRowIndex})
    {
        if (crowded)
            this.limits.set(crowded, this.limits.get(crowded) + ROWS_OF_A_PAGE);
        else if (!this.limits.delete(frame))
            this.open(frame);
        this.draw();
        this.moveTo(this.body.rows[sectionRowIndex]);
    }

    // The row is chosen before its link is followed, so that Back returns to it.
    click({target})
    {
        const row = target.closest('tr');

        if (target.closest('a'))
            this.moveTo(row);
        else if (row)
            this.toggle(row);
    }

    press(event)
    {
        const row = event.target.closest('tr'), {rows} = this.body;
        const state = row.getAttribute('aria-expanded');
        const moves = {
            ArrowDown : () => this.moveTo(row.nextElementSibling),
            ArrowUp : () => this.moveTo(row.previousElementSibling),
            ArrowRight : () =>
                state === 'true' ? this.moveTo(row.nextElementSibling) : this.toggle(row),
            ArrowLeft : () => state === 'true'
                                  ? this.toggle(row)
                                  : this.moveTo(this.rowOf(row.crowded ?? row.frame.parent)),
            Home : () => this.moveTo(rows[0]),
            End : () => this.moveTo(rows[rows.length - 1]),
            ' ' : () => this.toggle(row),
            Enter : () => (row.querySelector('a') ?? row).click(),
        };

        if (event.altKey || !Object.hasOwn(moves, event.key))
            return;
        event.preventDefault();
        moves[event.key]();
    }
}
