// The table of functions. All are sorted and searched, but only a page of them is in the document.

const FIRST_ROWS = 15;
const MORE_ROWS = 200;

class FunctionTable
{
    constructor(section, data, showSource)
    {
        this.columns = data.columns;
        this.showSource = showSource;
        this.functions = data.functions.map(([ name, fullName, place, figures, file, line ]) => {
            const text = `${name} ${fullName} ${place}`.toLowerCase();
            return {name, fullName, place, figures, file, line, text};
        });
        this.search = searchField('Search functions', () => this.filter());
        this.status = element('span', {class : 'remark', role : 'status'});
        this.head = element('tr');
        this.body = element('tbody');
        this.more = button({class : 'more'}, () => this.showMore(), 'Show more');

        const table = element('table', {}, element('thead', {}, this.head), this.body);
        section.append(element('div', {class : 'tools'}, this.search, this.status),
                       this.columnChoices(), element('div', {class : 'scroll'}, table), this.more);
        this.sortBy(this.columns.findIndex(column => column.isKey));
    }

    columnChoices()
    {
        const choices = this.columns.map(column => {
            const choice = button({'aria-pressed' : Boolean(column.isShown)}, () => {
                column.isShown = !column.isShown;
                choice.setAttribute('aria-pressed', column.isShown);
                this.draw();
            }, column.name);
            return choice;
        });
        return element('details', {class : 'columns'}, element('summary', {}, 'Columns'),
                       element('div', {class : 'chips'}, ...choices));
    }

    // KEY is a column, or -1 for the names. Choosing it again turns the order round.
    sortBy(key)
    {
        this.isAscending = key === this.key ? !this.isAscending : key < 0;
        this.key = key;
        for (const row of this.functions)
            row.key = key < 0 ? row.name.toLowerCase() : valueOf(row.figures.split(' ')[key]);

        // Beyond 53 bits the numbers tie, but equally long digits still compare as text.
        const compare = (a, b) => (a > b) - (a < b);
        const digits = row => row.figures.split(' ')[key].padStart(32);
        const sign = this.isAscending ? 1 : -1;
        this.functions.sort((a, b) => {
            const isInexact = key >= 0 && a.key === b.key && a.key > Number.MAX_SAFE_INTEGER;
            const order = isInexact ? compare(digits(a), digits(b)) : compare(a.key, b.key);
            return sign * order || compare(a.name, b.name);
        });
        this.filter();
    }

    filter()
    {
        const matches = matcherOf(this.search);
        this.found = this.functions.filter(row => matches(row.text));
        this.limit = FIRST_ROWS;
        this.draw();
    }

    // The focus goes to the first new row, which is where the eye is.
    showMore()
    {
        const first = this.limit;
        this.limit += MORE_ROWS;
        this.draw();
        this.body.rows[first].tabIndex = -1;
        this.body.rows[first].focus();
    }

    heading(key, name)
    {
        const order = this.isAscending ? 'ascending' : 'descending';
        const control = button({'data-key' : key}, () => {
            this.sortBy(key);
            this.head.querySelector(`[data-key="${key}"]`).focus();
        }, name);
        return element('th', {scope : 'col', 'aria-sort' : key === this.key ? order : 'none'},
                       control);
    }

    cell(figure, column, index)
    {
        const cell = element('td', {}, figure);
        if (column.total) {
            const share = shareOf(figure, column.total);
            cell.append(element('small', {}, percentage(share)));
            if (index === this.key)
                cell.style.setProperty('--share', percentage(Math.min(share, 1)));
        }
        return cell;
    }

    row({name, fullName, place, figures, file, line})
    {
        const code = element('code', {title : fullName || name}, name);
        const label = file === undefined
                          ? code
                          : button({class : 'link'}, () => this.showSource(file, line), code);
        const cells = figures.split(' ').flatMap(
            (figure, i) =>
                this.columns[i].isShown ? [ this.cell(figure, this.columns[i], i) ] : []);
        const origin = element('span', {class : 'place'}, place);
        return element('tr', {}, element('th', {scope : 'row'}, label, ' ', origin), ...cells);
    }

    draw()
    {
        const shown = this.found.slice(0, this.limit);
        const headings = this.columns.flatMap(
            (column, index) => column.isShown ? [ this.heading(index, column.name) ] : []);
        const all = counted(this.functions.length, 'function');

        this.head.replaceChildren(this.heading(-1, 'function'), ...headings);
        this.body.replaceChildren(...shown.map(row => this.row(row)));
        this.status.textContent = this.found.length === this.functions.length
                                      ? all
                                      : `${this.found.length.toLocaleString('en-US')} of ${all}`;
        this.more.hidden = shown.length === this.found.length;
    }
}
