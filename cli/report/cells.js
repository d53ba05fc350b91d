// Functions and costs, as every table shows them.

const LONGEST_UNDIVIDED_NAME = 20;

// The first is HTML_INLINED_MARK of html.h.
function marksOf({marks})
{
    return [
        marks & MARK_INLINED && element('span', {class : 'mark inlined'}, 'inlined'),
        marks & MARK_KERNEL && element('span', {class : 'mark kernel'}, 'kernel'),
    ].filter(mark => mark);
}

// Leads to the function's pane, and there to LINE if that is not 0.
function functionLink(place, each, line = 0)
{
    const values = line ? {function : each.text, at : line} : {function : each.text};
    return element('a',
                   {href : place.href('functions', values), title : each.fullName || each.name},
                   element('code', {}, each.name));
}

// [what stands before a function's own name, that name, and its arguments]. A closure keeps the
// name of its function.
function partsOfName(name)
{
    const tokens = /\(anonymous namespace\)|\boperator\b.*?(?=.\().|->|::(?!\{)|[ <>(){}[\]]/g;
    let start = 0, end = name.length, depth = 0;

    for (const {0 : token, index} of name.matchAll(tokens)) {
        if (!depth && index > start && (token === '(' || token === '<'))
            end = Math.min(end, index);
        if (!depth && token === '(' && index > start && !name.includes(')::', index))
            break;
        if (!depth && (token === '::' || token === ' ') && name[index + token.length] !== '<')
            [start, end] = [ index + token.length, name.length ];
        depth += '<({['.includes(token) - '>)}]'.includes(token);
    }
    return [ name.slice(0, start), name.slice(start, end), name.slice(end) ];
}

// One line, on which the place gives way first, then the arguments, and then the scope.
function nameCell(place, each, where = each.place, line = 0)
{
    const link = functionLink(place, each, line);

    if (each.name.length > LONGEST_UNDIVIDED_NAME) {
        const kinds = [ 'scope', 'own', 'arguments' ];
        link.firstChild.replaceChildren(...partsOfName(each.name).flatMap(
            (part, index) => part ? [ element('span', {class : kinds[index]}, part) ] : []));
    }
    return element('th', {scope : 'row', class : 'name'},
                   element('div', {}, element('span', {class : 'marked'}, link, ...marksOf(each)),
                           element('span', {class : 'place', title : where}, where)));
}

// A count that stayed is shown as it is.
function changeCell(costs, unit)
{
    if (!changeOf(costs))
        return element('td', {class : 'same'}, unit.amount(costs[0]), element('small', {}, 'same'));
    return element(
        'td', {class : changeOf(costs) > 0n ? 'more' : 'less'}, unit.signed(changeOf(costs)),
        element('small', {}, relativeChange(costs)),
        element('span', {class : 'both'}, costs.map(count => unit.amount(count)).join(' \u2192 ')));
}

// TOTALS may be null, for no share. With WHOLE, a bar shows the part of that.
function costCell(costs, totals, unit, whole = null)
{
    if (costs.length > 1)
        return changeCell(costs, unit);

    const cell = element('td', {}, unit.amount(costs[0]));
    if (totals)
        cell.append(element('small', {}, percentage(costs[0], totals[0])));
    if (whole)
        cell.style.setProperty('--share', percentage(costs[0], larger(costs[0], whole[0])));
    return cell;
}

// Nothing calls an inlined function, or a group.
function callsCell(calls, callee)
{
    return calls && callee.hasCalls ? costCell(calls, null, CALLS_UNIT) : element('td', {}, '-');
}

function columnCell(column, each, hasBar = false)
{
    if (column.kind === 'calls')
        return callsCell(column.costsOf(each), each);
    if (!column.table)
        return element('td', {}, column.textOf(each));
    return costCell(column.costsOf(each), column.totals, column.unit, hasBar && column.totals);
}

function baseName(path)
{
    return path.slice(path.lastIndexOf('/') + 1);
}
