// A part's profile, or its two profiles, from the data that data.c writes. A column of numbers is
// read when it is first needed.

const MARK_GROUP = 4; // As in data.c.

// A table from number_table.c.
class NumberTable
{
    constructor(columns)
    {
        this.columns = columns;
        this.known = {texts : [], numbers : [], counts : []};
    }

    texts(column)
    {
        return this.known.texts[column] ??= this.columns[column]?.split(' ').slice(0, -1) ?? [];
    }

    numbers(column)
    {
        return this.known.numbers[column] ??= this.texts(column).map(Number);
    }

    counts(column)
    {
        return this.known.counts[column] ??=
                   this.texts(column).map(text => text ? BigInt(text) : 0n);
    }

    count(column, row)
    {
        return BigInt(this.texts(column)[row]);
    }

    forRowsWith(column, number, action)
    {
        this.numbers(column).forEach((each, row) => each === number && action(row));
    }
}

// The columns of the tables of lines and calls.
const FUNCTION = 0, FILE = 1, LINE = 2, LINE_COSTS = 3, CALLEE = 3, CALLS = 4, CALL_COSTS = 5;

const CALLS_UNIT = new Unit('calls');

// How much costs matter: the size of a change, or the count itself.
function weightOf(costs)
{
    return costs.length > 1 ? absolute(changeOf(costs)) : costs[0];
}

function heaviestFirst(a, b)
{
    return compare(weightOf(b.costs), weightOf(a.costs)) || compare(b.costs.at(-1), a.costs.at(-1));
}

function obtain(map, key, make)
{
    if (!map.has(key))
        map.set(key, make());
    return map.get(key);
}

// A figure of each function. Its kind is calls, self, inclusive, per-call or rate.
class Column
{
    constructor(model, {name, kind, event, isUsual, counts, rates})
    {
        Object.assign(this, {model, name, kind, isUsual, rates});
        this.event = kind === 'calls' || kind === 'rate' ? null : model.events[event];
        this.unit = this.event?.unit ?? CALLS_UNIT;
        this.table = counts && new NumberTable(counts);
    }

    // Only for the first three kinds. Row 0 has the totals.
    costsOf(each)
    {
        return this.table.columns.map((_, side) => this.table.counts(side)[each.index + 1]);
    }

    get totals()
    {
        return this.table.columns.map(text => BigInt(text.slice(0, text.indexOf(' '))));
    }

    // Null if there was no call.
    tenthsPerCall(each)
    {
        const [cost] = this.model.column('inclusive', this.event).costsOf(each);
        const [calls] = this.model.column('calls').costsOf(each);
        return calls ? (10n * cost + calls / 2n) / calls : null;
    }

    ratesOf(each)
    {
        this.splitRates ??= this.rates.map(text => text.split(' '));
        return this.splitRates.map(rates => rates[each.index + 1]);
    }

    // Only for the last two kinds.
    textOf(each)
    {
        if (this.kind === 'rate')
            return this.ratesOf(each).join(' \u2192 ');

        const tenths = this.tenthsPerCall(each);
        return tenths === null ? '-' : withDecimals(tenths, this.unit.decimals + 1);
    }

    // A figure that is absent sorts below all others.
    sortKeyOf(each)
    {
        if (this.kind === 'rate') {
            const rates = this.ratesOf(each).map(parseFloat);
            return rates.some(isNaN) ? -1 : Math.abs(rates[0] - (rates[1] ?? 0));
        }
        if (this.kind === 'per-call')
            return this.tenthsPerCall(each) ?? -1n;
        return this.kind === 'calls' && !each.hasCalls ? -1n : weightOf(this.costsOf(each));
    }
}

class Model
{
    constructor(data)
    {
        this.data = data;
        this.isChange = data.sides.length > 1;
        this.events = data.events.map(
            ({name, meaning, unit, decimals, isTime},
             index) => { return {name, meaning, index, unit : new Unit(unit, decimals, isTime)}; });
        this.columns = data.columns.map(column => new Column(this, column));
        for (const event of this.events)
            event.totals = this.column('self', event).totals;
        this.countsCalls = Boolean(this.column('calls'));

        // Each also serves as a label of paths.
        this.functions =
            data.functions.map(([ name, fullName, place, label, object, marks, colour ], index) => {
                const text = label || name;
                const hasCalls = this.countsCalls && !(marks & (MARK_INLINED | MARK_GROUP));
                return {name, fullName, place, text, object, marks, colour, index, hasCalls};
            });
        this.files = data.files.map((file, index) => ({...file, index}));
        this.sides = data.sides.map(({lines, calls}) => {
            return {lines : new NumberTable(lines), calls : new NumberTable(calls)};
        });
        this.pathTable = new NumberTable(data.paths);
        this.knownPaths = new Map();
    }

    eventNamed(name)
    {
        return this.events.find(event => event.name === name) ?? this.events[this.data.mainEvent];
    }

    column(kind, event = null)
    {
        return this.columns.find(column => column.kind === kind && column.event === event);
    }

    zeros()
    {
        return this.sides.map(() => 0n);
    }

    // The costliest of those whose source is on the page and is no library's, or else of all.
    // Code without a line may have any file.
    firstFunction(event)
    {
        const column = this.column('self', event), own = new Set();
        const isOwn = this.files.map(file => file.text && !file.isOfLibrary);
        const heavier = (a, b) => column.sortKeyOf(b) > column.sortKeyOf(a) ? b : a;

        for (const {lines} of this.sides)
            lines.numbers(FILE).forEach((file, row) =>
                                            isOwn[file] && lines.numbers(LINE)[row] &&
                                            own.add(this.functions[lines.numbers(FUNCTION)[row]]));

        const costly = [...own ].filter(each => column.sortKeyOf(each));
        const candidates = costly.length ? costly : this.functions;
        return candidates.reduce(heavier, candidates[0]);
    }

    costsOfFile(file, event)
    {
        return file.costs.map(text => text ? BigInt(text.split(' ')[event.index]) : 0n);
    }

    // Hands ACTION {caller, callee, file, line, side, cost, count} for each call site whose COLUMN
    // holds NUMBER.
    forCalls(column, number, event, action)
    {
        this.sides.forEach(
            ({calls}, side) => calls.forRowsWith(
                column, number, row => action({
                                    caller : this.functions[calls.numbers(FUNCTION)[row]],
                                    callee : this.functions[calls.numbers(CALLEE)[row]],
                                    file : this.files[calls.numbers(FILE)[row]],
                                    line : calls.numbers(LINE)[row],
                                    side,
                                    cost : calls.count(CALL_COSTS + event.index, row),
                                    count : calls.count(CALLS, row),
                                })));
    }

    // EDGES is a map of {other, callee, costs, calls, sites}, by the other function.
    addCall(edges, other, site)
    {
        const edge = obtain(edges, other, () => {
            return {
                other,
                callee : site.callee,
                costs : this.zeros(),
                calls : this.zeros(),
                sites : []
            };
        });
        edge.costs[site.side] += site.cost;
        edge.calls[site.side] += site.count;
        edge.sites.push(site);
    }

    // The callers of a function, or its callees.
    edgesOf(each, event, wantsCallers)
    {
        const edges = new Map();

        this.forCalls(wantsCallers ? CALLEE : FUNCTION, each.index, event,
                      site => this.addCall(edges, wantsCallers ? site.caller : site.callee, site));
        return [...edges.values() ].sort(heaviestFirst);
    }

    // The lines of a function or a file, as COLUMN says: by file and then by number, their self
    // costs and the edges to what they call.
    linesOf(column, {index}, event)
    {
        const files = new Map();
        const lineAt = (file, number) => obtain(obtain(files, file, () => new Map()), number,
                                                () => ({costs : this.zeros(), edges : new Map()}));

        this.sides.forEach(({lines}, side) => lines.forRowsWith(column, index, row => {
            const line = lineAt(this.files[lines.numbers(FILE)[row]], lines.numbers(LINE)[row]);
            line.costs[side] += lines.count(LINE_COSTS + event.index, row);
        }));
        this.forCalls(column, index, event,
                      site => this.addCall(lineAt(site.file, site.line).edges, site.callee, site));
        return files;
    }

    pathsOf(event)
    {
        const table = this.pathTable;
        const callsColumns = this.sides.map((_, side) => 2 + side * (this.events.length + 1));
        const standIns = this.data.standIns.map(([ text, colour ]) => ({text, colour, marks : 0}));

        return obtain(
            this.knownPaths, event,
            () => new CallPaths({
                labels : [...this.functions, ...standIns ],
                depths : table.numbers(0),
                numbers : table.numbers(1),
                calls : this.data.pathsCountCalls ? callsColumns.map(each => table.texts(each))
                                                  : null,
                own : callsColumns.map(each => table.counts(each + 1 + event.index)),
                unit : event.unit,
            }));
    }
}
