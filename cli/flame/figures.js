// Counts as people read them. They are BigInts, because a number holds only 53 bits exactly.
// "Costs" are a count for each profile: one, or the earlier and the later of a change.
'use strict';

const compare = (a, b) => (a > b) - (a < b);
const absolute = count => count < 0n ? -count : count;
const larger = (a, b) => a > b ? a : b;
const addCosts = (a, b) => a.map((count, side) => count + b[side]);
const changeOf = ([ before, after ]) => after - before;

const GROUPING = new Intl.NumberFormat('en-US');

function grouped(count)
{
    return GROUPING.format(count);
}

function counted(count, noun)
{
    return `${grouped(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

function withDecimals(count, decimals)
{
    const scale = 10n ** BigInt(decimals);
    const fraction = String(count % scale).padStart(decimals, '0');
    return grouped(count / scale) + (decimals ? `.${fraction}` : '');
}

// Anything of nothing is zero.
function percentage(part, whole, decimals = 1)
{
    const scale = 100n * 10n ** BigInt(decimals);
    return `${withDecimals(whole ? (part * scale + whole / 2n) / whole : 0n, decimals)}%`;
}

function signOf(change)
{
    return change > 0n ? '+' : change < 0n ? '-' : '';
}

// "+25.0%", "new", "vanished", or nothing.
function relativeChange([ before, after ])
{
    if (before === after)
        return '';
    if (!before || !after)
        return before ? 'vanished' : 'new';
    return signOf(after - before) +
           percentage(absolute(after - before), before).replaceAll(',', '');
}

// What an event counts: whole numbers of their last decimal place, or nanoseconds.
class Unit
{
    constructor(name, decimals = 0, isTime = false)
    {
        Object.assign(this, {name, decimals, isTime});
    }

    amount(count)
    {
        if (!this.isTime)
            return withDecimals(count, this.decimals);
        const time = count / 10n ** BigInt(this.decimals), isTiny = time && time < 1000n;
        return `${isTiny ? withDecimals(time, 6) : withDecimals((time + 500n) / 1000n, 3)} ms`;
    }

    signed(change)
    {
        return signOf(change) + this.amount(absolute(change));
    }

    // "+80 Ir (+25.0%), from 320 to 400"
    change(costs)
    {
        const relative = relativeChange(costs);
        return `${this.signed(changeOf(costs))} ${this.name}${relative && ` (${relative})`}, ` +
               `from ${this.amount(costs[0])} to ${this.amount(costs[1])}`;
    }
}
