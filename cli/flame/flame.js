// Draws a flame graph over the still picture that svg.c writes, with hover, zoom, search and keys.
// Names are only ever set as text.

const SHORTEST_STUMP = 2;

// Cuts texts after a whole letter, to fit in the font of an element.
class TextFitter
{
    constructor(element)
    {
        const {fontWeight, fontSize, fontFamily} = getComputedStyle(element);

        this.context =
            document.createElementNS('http://www.w3.org/1999/xhtml', 'canvas').getContext('2d');
        this.context.font = `${fontWeight} ${fontSize} ${fontFamily}`;
        this.widths = new Map();
    }

    widthOf(letter)
    {
        if (!this.widths.has(letter))
            this.widths.set(letter, this.context.measureText(letter).width);
        return this.widths.get(letter);
    }

    fit(text, room)
    {
        let width = 0, stump = '', count = 0;

        for (const [letter] of text.matchAll(/.\p{M}*/gsu)) { // With its accents.
            width += this.widthOf(letter);
            if (width > room)
                return count < SHORTEST_STUMP ? '' : `${stump}\u2026`;
            if (width + this.widthOf('\u2026') <= room) {
                stump += letter;
                count++;
            }
        }
        return text;
    }
}

function addShape(parent, tag, attributes, text = '')
{
    const shape = document.createElementNS(parent.namespaceURI, tag);
    for (const name in attributes)
        shape.setAttribute(name, attributes[name]);
    shape.textContent = text;
    return parent.appendChild(shape);
}

// A view is {isInverted, zoom, wanted}: the last two are a frame's trail and the text to search
// for. The host decides on it. It has request(changes) and showDetails(text), and calls show().
class FlameGraph
{
    constructor(picture, host)
    {
        this.picture = picture;
        this.host = host;
        this.canvas = picture.querySelector('[data-part=frames]');
        this.settings = this.canvas.dataset;
        this.steps = this.settings.steps.split(' ').map(BigInt);
        this.canvas.replaceChildren();
        this.fitter = new TextFitter(addShape(this.canvas, 'text', {}));
        this.boxes = new Map();

        picture.classList.add('live');
        picture.setAttribute('width', '100%');
        picture.setAttribute('tabindex', 0);
        picture.addEventListener('keydown', event => this.press(event));
        this.canvas.addEventListener('click', event => this.zoom(event.target.parentNode.frame));
        this.canvas.addEventListener('mouseover',
                                     event => this.showDetails(event.target.parentNode.frame));
        this.canvas.addEventListener('mouseleave', () => this.showDetails(null));
    }

    show(paths, {isInverted, zoom, wanted})
    {
        const text = wanted.toLowerCase();

        this.paths = paths;
        this.root = paths.root(isInverted);
        this.zoomed = this.root.follow(zoom);
        this.wanted = wanted;
        this.matches = new Set(
            wanted ? paths.labels.filter(label => label.text.toLowerCase().includes(text)) : []);
        this.draw();
    }

    zoom(frame)
    {
        if (!frame)
            return;
        this.chosen = frame;
        this.host.request({zoom : frame.trail});
    }

    describeCosts(costs)
    {
        const {unit, totals, isChange} = this.paths;

        if (isChange)
            return unit.change(costs);
        return `${unit.amount(costs[0])} ${unit.name} (${percentage(costs[0], totals[0], 2)})`;
    }

    // Frames too narrow to draw count too.
    describeMatches()
    {
        return this.wanted && `Found: ${this.describeCosts(this.paths.costsWith(this.matches))}`;
    }

    describe({costs, self, calls, label})
    {
        const {unit, isChange} = this.paths;
        const facts = [ this.describeCosts(costs) ];

        if (self && isChange)
            facts.push(`${unit.signed(changeOf(self))} self`);
        else if (self && unit.name !== 'calls')
            facts.push(`${unit.amount(self[0])} self`);
        if (calls && !isChange)
            facts.push(counted(calls[0], 'call'));
        if (label.marks & MARK_KERNEL)
            facts.push('in the kernel');
        return facts.join(', ');
    }

    showDetails(frame)
    {
        this.host.showDetails(frame ? `${this.describe(frame)}: ${frame.label.text}` : '');
    }

    // As palette_of_change in palette.c.
    colourOf({costs, label})
    {
        if (!this.paths.isChange)
            return label.colour;

        const change = changeOf(costs), whole = larger(...costs);
        const shade = 1 + this.steps.filter(step => 100n * absolute(change) >= whole * step).length;
        return Number(this.settings.unchangedColour) + compare(change, 0n) * shade;
    }

    drawFrame(frame)
    {
        const {rowHeight, indent} = this.settings;
        const isAbove = frame.depth < this.zoomed.depth;
        const share = part => Number(part) / Number(this.zoomed.weight);
        const width = isAbove ? 1 : share(frame.weight);
        const label = this.fitter.fit(frame.label.text, width * this.pixels - indent - 1);
        const classes = [
            `c${this.colourOf(frame)}`,
            frame.label.marks & MARK_KERNEL && 'kernel',
            frame.label.marks & MARK_INLINED && 'inlined',
            isAbove && 'above',
            this.matches.has(frame.label) && 'match',
            frame === this.chosen && 'chosen',
        ];
        const box = addShape(this.canvas, 'svg', {
            x : `${isAbove ? 0 : 100 * share(frame.start - this.zoomed.start)}%`,
            y : frame.depth * rowHeight,
            width : `${100 * width}%`,
            height : rowHeight,
            class : classes.filter(name => name).join(' '),
        });

        addShape(box, 'title', {}, `${frame.label.text}\n${this.describe(frame)}`);
        addShape(box, 'rect', {width : '100%', height : '100%'});
        if (label)
            addShape(box, 'text', {x : indent, y : 13}, label);
        box.frame = frame;
        this.boxes.set(frame, box);
    }

    visibleFrames()
    {
        const resolution = BigInt(this.settings.resolution);
        const isWideEnough = frame => frame.weight * resolution >= this.zoomed.weight;
        const visible = this.zoomed.children.filter(isWideEnough);

        for (const frame of visible) // The loop also visits what it appends.
            visible.push(...frame.children.filter(isWideEnough));
        for (let frame = this.zoomed; frame.parent; frame = frame.parent)
            visible.push(frame);
        return visible;
    }

    width()
    {
        return this.picture.getBoundingClientRect().width *
               this.canvas.width.baseVal.valueInSpecifiedUnits / 100;
    }

    draw()
    {
        const visible = this.visibleFrames();
        const rows = visible.reduce((most, frame) => Math.max(most, frame.depth + 1), 0);

        this.canvas.replaceChildren();
        this.boxes.clear();
        this.picture.setAttribute('height', this.canvas.y.baseVal.value +
                                                (rows + 0.5) * this.settings.rowHeight);
        this.pixels = this.width(); // The height may have brought a scroll bar.
        visible.forEach(frame => this.drawFrame(frame));
    }

    refit()
    {
        if (this.paths && this.pixels !== this.width())
            this.draw();
    }

    choose(frame)
    {
        if (!this.boxes.has(frame))
            return;
        this.boxes.get(this.chosen)?.classList.remove('chosen');
        this.chosen = frame;
        this.boxes.get(frame).classList.add('chosen');
        this.boxes.get(frame).firstElementChild.nextElementSibling.scrollIntoView(
            {block : 'nearest', inline : 'nearest'});
        this.showDetails(frame);
    }

    widestBelow(frame)
    {
        const drawn = frame.children.filter(child => this.boxes.has(child));
        return drawn.sort((a, b) => compare(b.weight, a.weight))[0];
    }

    // The frames of a row are drawn from left to right.
    beside(frame, step)
    {
        const row = [...this.boxes.keys() ].filter(each => each.depth === frame.depth);
        return row[row.indexOf(frame) + step];
    }

    press(event)
    {
        const moves = {
            ArrowLeft : frame => this.choose(this.beside(frame, -1)),
            ArrowRight : frame => this.choose(this.beside(frame, 1)),
            ArrowUp : frame => this.choose(frame.parent),
            ArrowDown : frame => this.choose(this.widestBelow(frame)),
            Enter : frame => this.zoom(frame),
        };

        if (event.target !== this.picture || event.altKey || !Object.hasOwn(moves, event.key))
            return;
        event.preventDefault();
        if (this.boxes.has(this.chosen))
            moves[event.key](this.chosen);
        else
            this.choose(this.widestBelow(this.root));
    }
}

// The keys of a graph that act anywhere in SCOPE.
function addGraphKeys(scope, field, host)
{
    scope.addEventListener('keydown', event => {
        if (event.key === '/' && event.target !== field) {
            event.preventDefault();
            field.focus();
        } else if (event.key === 'Escape') {
            event.preventDefault();
            host.request({zoom : '', wanted : ''});
        }
    });
}
