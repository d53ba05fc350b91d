// The table of functions. All are sorted and searched, but only some pages are in the document.

const ROWS_OF_A_PAGE = 100;
const USUAL_COLUMN_COUNT = 3;
const BY_NAME = 'function';

class FunctionTable
{
    constructor(place, model)
    {
        this.place = place;
        this.model = model;
        this.status = element('span', {class : 'remark', role : 'status'});
        this.head = element('tr');
        this.body = element('tbody');
        this.more = button({class : 'show-more'}, () => this.showMore(), 'Show more');
        this.box =
            element('div', {class : 'scroll function-table'},
                    element('table', {}, element('thead', {}, this.head), this.body), this.more);
        this.tools =
            element('div', {class : 'tools'}, searchField(place, 'search', 'Search functions'),
                    eventChoice(place, model), this.status, this.columnChoices());
        this.setTabStop =
            addArrowKeys(this.body, link => place.amend({function : link.closest('tr').label}));

        place.watch([ 'event', 'sort' ], () => this.sort());
        place.watch([ 'event', 'sort', 'search' ], () => this.filter());
        place.watch([ 'event', 'sort', 'search', 'columns' ], () => this.draw());
    }

    // The key is a column's name or BY_NAME, after a "-" if the order is turned round.
    sorting()
    {
        const [, turn, name] = this.place.get('sort').match(/^(-?)(.*)/s);
        const event = this.model.eventNamed(this.place.get('event'));
        const named = this.model.columns.find(column => column.name === name);
        const column = name === BY_NAME ? null : named ?? this.model.column('self', event);

        return {column, isTurned : Boolean(turn), isAscending : Boolean(turn) === Boolean(column)};
    }

    shownColumns()
    {
        const {model} = this;
        const event = model.eventNamed(this.place.get('event'));
        const names = this.place.get('columns').split(' ');
        const chosen = model.columns.filter(column => names.includes(column.name));
        const usual = new Set([
            model.column('self', event), model.column('inclusive', event), model.column('calls'),
            ...model.columns.filter(column => column.isUsual && column.kind === 'self')
        ].filter(column => column));

        if (chosen.length)
            return names.flatMap(name => chosen.filter(column => column.name === name));
        return [...usual ].slice(0, USUAL_COLUMN_COUNT);
    }

    columnChoices()
    {
        const toggle = column => {
            const shown = new Set(this.shownColumns());
            if (!shown.delete(column))
                shown.add(column);
            this.place.amend({columns : [...shown ].map(each => each.name).join(' ')});
        };

        this.choices =
            this.model.columns.map(column => button({}, () => toggle(column), column.name));
        return element('details', {class : 'columns'}, element('summary', {}, 'Columns'),
                       element('div', {class : 'chips'}, ...this.choices));
    }

    sort()
    {
        const {column, isAscending} = this.sorting();
        const {functions} = this.model;
        const keys =
            functions.map(each => column ? column.sortKeyOf(each) : each.name.toLowerCase());
        const sign = isAscending ? 1 : -1;

        // What did not change goes by its size.
        const isChange = column?.table && this.model.isChange;
        const sizes = functions.map(each => isChange ? column.costsOf(each).at(-1) : 0n);
        const by = (list, a, b) => sign * compare(list[a.index], list[b.index]);

        this.sorted = [...functions ].sort((a, b) => by(keys, a, b) || by(sizes, a, b) ||
                                                     compare(a.text, b.text));
    }

    filter()
    {
        const wanted = this.place.get('search'), matches = matcherOf(wanted);
        const textOf = each => each.searched ??=
            `${each.text} ${each.fullName} ${each.place} ${each.object}`.toLowerCase();

        this.found = wanted ? this.sorted.filter(each => matches(textOf(each))) : this.sorted;
        this.limit = ROWS_OF_A_PAGE;
        this.box.scrollTop = 0;
    }

    // The focus goes to the first new row, which is where the eye is.
    showMore()
    {
        const first = this.limit;

        this.limit += ROWS_OF_A_PAGE;
        this.draw();
        this.body.rows[first].querySelector('a').focus();
    }

    // Choosing the key again turns the order round.
    heading(column)
    {
        const sorting = this.sorting(), name = column?.name ?? BY_NAME;
        const isKey = column === sorting.column;
        const order = sorting.isAscending ? 'ascending' : 'descending';
        const control = button({}, () => {
            const index = control.parentElement.cellIndex;
            this.place.go({sort : (isKey && !sorting.isTurned ? '-' : '') + name});
            this.head.cells[index].firstChild.focus();
        }, name);

        return element('th', {scope : 'col', 'aria-sort' : isKey ? order : 'none'}, control);
    }

    draw()
    {
        const columns = this.shownColumns(), key = this.sorting().column;
        const shown = this.found.slice(0, this.limit);
        const all = counted(this.sorted.length, 'function');

        this.head.replaceChildren(...[null, ...columns].map(column => this.heading(column)));
        this.body.replaceChildren(...shown.map(each => {
            const cells = columns.map(column => columnCell(column, each, column === key));
            return Object.assign(element('tr', {}, nameCell(this.place, each), ...cells),
                                 {label : each.text});
        }));
        this.model.columns.forEach(
            (column, i) => this.choices[i].setAttribute('aria-pressed', columns.includes(column)));
        this.status.textContent = this.found.length === this.sorted.length
                                      ? all
                                      : `${grouped(this.found.length)} of ${all}`;
        this.more.hidden = shown.length === this.found.length;
        this.mark(this.marked);
    }

    mark(each)
    {
        const rows = [...this.body.rows ], marked = rows.find(row => row.label === each?.text);

        this.marked = each;
        rows.forEach(row => row.setAttribute('aria-current', row === marked));
        this.setTabStop(marked?.querySelector('a'));
        return marked;
    }

    // Only the table scrolls, not the page.
    reveal(each)
    {
        const row = this.mark(each), {scrollTop, clientHeight} = this.box;

        if (row && (row.offsetTop < scrollTop || row.offsetTop >= scrollTop + clientHeight))
            this.box.scrollTop = row.offsetTop - clientHeight / 2;
    }
}
