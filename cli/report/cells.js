// Functions and costs, as every table shows them.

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

// One line, on which the place and then the name give way.
function nameCell(place, each, where = each.place, line = 0)
{
    const name =
        element('span', {class : 'marked'}, functionLink(place, each, line), ...marksOf(each));

    return element(
        'th', {scope : 'row', class : 'name'},
        element('div', {}, name, element('span', {class : 'place', title : where}, where)));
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

// Nothing calls an inlined function.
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
