// Call paths as a tree of frames, from the callers down or from the callees up. A frame finds its
// children when it is first asked for them, as the inverted tree can be far larger than the paths.

// As FrameMarks in graph.h.
const MARK_KERNEL = 1, MARK_INLINED = 2;

// A sum over any range is then one subtraction.
function runningSums(counts)
{
    const sums = [ 0n ];
    for (const count of counts)
        sums.push(count ? sums.at(-1) + count : sums.at(-1));
    return sums;
}

class CallPaths
{
    // A node comes directly before those below it, and has an entry in DEPTHS and in NUMBERS, which
    // lead into LABELS. OWN and CALLS have such a list for each profile; CALLS may be null.
    constructor({labels, depths, numbers, own, calls, unit})
    {
        Object.assign(this, {labels, numbers, own, calls, unit});
        this.isChange = own.length > 1;
        this.parents = new Int32Array(depths.length);
        this.ends = new Int32Array(depths.length).fill(depths.length);

        const open = [];
        depths.forEach((depth, node) => {
            while (open.length > depth)
                this.ends[open.pop()] = node;
            this.parents[node] = open.at(-1) ?? -1;
            open.push(node);
        });

        // A path that vanished keeps its width.
        this.widths = this.isChange ? own[0].map((count, i) => larger(count, own[1][i])) : own[0];
        this.sums = own.map(runningSums);
        this.widthSums = this.isChange ? runningSums(this.widths) : this.sums[0];
        this.totals = this.sums.map(sums => sums.at(-1));
    }

    root(isInverted)
    {
        return isInverted ? this.invertedRoot ??= CallerFrame.root(this)
                          : this.plainRoot ??= new CalleeFrame(this, null, -1);
    }

    costsBetween(start, end)
    {
        return this.sums.map(sums => sums[end] - sums[start]);
    }

    // Of the paths that have any of the LABELS, a set. Each counts once.
    costsWith(labels)
    {
        let costs = this.own.map(() => 0n);

        for (let node = 0; node < this.numbers.length;) {
            const matches = labels.has(this.labels[this.numbers[node]]);
            if (matches)
                costs = addCosts(costs, this.costsBetween(node, this.ends[node]));
            node = matches ? this.ends[node] : node + 1;
        }
        return costs;
    }
}

// It has a weight, which gives its width, and costs. The root is above all paths, and has no label.
class Frame
{
    constructor(paths, parent, number)
    {
        Object.assign(this, {paths, parent, number, label : paths.labels[number], start : 0n});
        this.depth = parent ? parent.depth + 1 : -1;
    }

    get children()
    {
        if (!this.found) {
            let start = this.start;
            this.found = this.findChildren();
            for (const child of this.found) {
                child.start = start;
                start += child.weight;
            }
        }
        return this.found;
    }

    // The numbers of the labels from the root down, as "0.7.12".
    get trail()
    {
        const numbers = [];
        for (let frame = this; frame.parent; frame = frame.parent)
            numbers.push(frame.number);
        return numbers.reverse().join('.');
    }

    // As far as TRAIL leads. Under another weight, some of its frames may have none.
    follow(trail)
    {
        let frame = this;

        for (const number of trail ? trail.split('.') : []) {
            const child = frame.children.find(each => each.number === Number(number));
            if (!child)
                break;
            frame = child;
        }
        return frame;
    }
}

// One node. It also has self costs, and calls if they were counted.
class CalleeFrame extends Frame
{
    constructor(paths, parent, node)
    {
        const start = Math.max(node, 0);

        super(paths, parent, paths.numbers[node]);
        this.node = node;
        this.end = parent ? paths.ends[node] : paths.ends.length;
        this.weight = paths.widthSums[this.end] - paths.widthSums[start];
        this.costs = paths.costsBetween(start, this.end);
        this.self = paths.own.map(counts => counts[node]);
        if (paths.calls && this.label?.hasCalls)
            this.calls = paths.calls.map(counts => BigInt(counts[node]));
    }

    findChildren()
    {
        const {ends, widthSums} = this.paths;
        const children = [];

        for (let node = this.node + 1; node < this.end; node = ends[node])
            if (widthSums[ends[node]] > widthSums[node])
                children.push(new CalleeFrame(this.paths, this, node));
        return children;
    }
}

// The nodes whose paths end in the same functions. Each origin has climbed to the node that is next
// to name, or to -1 above its root.
class CallerFrame extends Frame
{
    static root(paths)
    {
        const root = new CallerFrame(paths, null);
        paths.widths.forEach((width, node) => width && root.add(node, node));
        return root;
    }

    constructor(paths, parent, number)
    {
        super(paths, parent, number);
        this.origins = [];
        this.climbed = [];
        this.weight = 0n;
    }

    add(origin, climbed)
    {
        this.origins.push(origin);
        this.climbed.push(climbed);
        this.weight += this.paths.widths[origin];
    }

    get costs()
    {
        const sumOf = counts => this.origins.reduce((sum, node) => sum + counts[node], 0n);
        return this.knownCosts ??=
                   this.paths.isChange ? this.paths.own.map(sumOf) : [ this.weight ];
    }

    // The functions that cost most come first.
    findChildren()
    {
        const {numbers, parents} = this.paths;
        const children = new Map();

        this.climbed.forEach((node, index) => {
            if (node < 0)
                return;
            let child = children.get(numbers[node]);
            if (!child)
                children.set(numbers[node],
                             child = new CallerFrame(this.paths, this, numbers[node]));
            child.add(this.origins[index], parents[node]);
        });
        return [...children.values() ].sort((a, b) => compare(b.weight, a.weight) ||
                                                      compare(a.label.text, b.label.text));
    }
}
