// Hover, zoom and search in the graphs that svg.c writes. Names are only ever set as text.
'use strict';

{ // The page that holds the graphs has scripts of its own, and sees none of these names.

    // Narrower frames, in pixels, have room for no more than a part of a letter.
    const NARROWEST_LABEL = 20;

    const grouped = count => count.toLocaleString('en-US');
    const linesOf = element => element.textContent.split('\n').slice(1, -1);

    function readLabels(element)
    {
        return linesOf(element).map(line => {
            const space = line.indexOf(' ');
            return {colour : line.slice(0, space), text : line.slice(space + 1), matches : false};
        });
    }

    // Counts are BigInts, because a number holds only 53 bits exactly.
    function readFrames(element, labels, root)
    {
        const frames = [];

        for (const line of linesOf(element)) {
            const [depth, label, weight, calls, before = 0, after = 0, colour] = line.split(' ');
            let parent = frames.at(-1) ?? root;
            while (parent.depth >= Number(depth))
                parent = parent.parent;
            const frame = {
                parent,
                depth : Number(depth),
                label : labels[label - 1],
                colour : colour ?? labels[label - 1].colour,
                start : parent.start + parent.below,
                weight : BigInt(weight),
                below : 0n,
                calls : BigInt(calls),
                before : BigInt(before),
                after : BigInt(after),
                children : [],
            };
            parent.below += frame.weight;
            parent.children.push(frame);
            frames.push(frame);
        }
        root.weight = root.below;
        return frames;
    }

    function add(parent, tag, attributes, text = '')
    {
        const element = document.createElementNS(parent.namespaceURI, tag);
        for (const [name, value] of Object.entries(attributes))
            element.setAttribute(name, value);
        element.textContent = text;
        return parent.appendChild(element);
    }

    class FlameGraph
    {
        constructor(page)
        {
            this.page = page;
            this.parts = Object.fromEntries(
                [...page.querySelectorAll('[data-part]') ].map(part => [part.dataset.part, part]));
            this.settings = this.parts.frames.dataset;
            this.showsChange = page.classList.contains('change');
            this.labels = readLabels(this.parts['label-data']);
            this.root = {depth : -1, start : 0n, weight : 0n, below : 0n, children : []};
            this.frames = readFrames(this.parts['frame-data'], this.labels, this.root);
            this.zoomed = this.root;

            document.addEventListener('keydown', event => this.press(event));
            this.parts.search.addEventListener('input', () => this.search());
            this.parts.reset.addEventListener('click', () => this.zoom(this.root));
            page.classList.add('live');
            page.setAttribute('width', '100%');
            this.draw();
            this.followWidth();
        }

        // In a page, a graph may be hidden at first, and so have no width.
        followWidth()
        {
            if (this.page === document.documentElement) {
                window.addEventListener('resize', () => this.draw());
                return;
            }
            new ResizeObserver(() => {
                if (this.pixels !== this.width())
                    requestAnimationFrame(() => this.draw());
            }).observe(this.page);
        }

        width()
        {
            return this.page.getBoundingClientRect().width;
        }

        // Weights are whole numbers of their last decimal place, or nanoseconds.
        amount(weight)
        {
            if (this.settings.isTime !== '1')
                return this.withDecimals(weight, Number(this.settings.decimals));
            return `${
                weight && weight < 1000n ? this.withDecimals(weight, 6)
                                         : this.withDecimals((weight + 500n) / 1000n, 3)} ms`;
        }

        withDecimals(weight, decimals)
        {
            const scale = 10n ** BigInt(decimals);
            const fraction = String(weight % scale).padStart(decimals, '0');
            return grouped(weight / scale) + (decimals ? `.${fraction}` : '');
        }

        signed(change)
        {
            return change < 0n ? `-${this.amount(-change)}`
                               : (change ? '+' : '') + this.amount(change);
        }

        withShare(weight)
        {
            const total = this.root.weight;
            const hundredths = total ? (weight * 10000n + total / 2n) / total : 0n;
            return `${this.amount(weight)} ${this.settings.unit} (${
                (Number(hundredths) / 100).toFixed(2)}%)`;
        }

        changeOf({before, after})
        {
            const percent = (100 * Number(after - before) / Number(before)).toFixed(1);
            const relative = before === after ? ''
                             : !before        ? ' (new)'
                             : !after         ? ' (vanished)'
                                              : ` (${after > before ? '+' : ''        }${percent}%)`;
            return `${this.signed(after - before)} ${this.settings.unit}${relative}, ` +
                   `from ${this.amount(before)} to ${this.amount(after)}`;
        }

        describe(frame)
        {
            if (this.showsChange) {
                const own = frame.children.reduce(
                    (sum, child) => sum - (child.after - child.before), frame.after - frame.before);
                return `${this.changeOf(frame)}, ${this.signed(own)} self`;
            }
            const facts = [ this.withShare(frame.weight) ];
            if (this.settings.unit !== 'calls')
                facts.push(`${this.amount(frame.weight - frame.below)} self`);
            if (this.settings.hasCalls === '1')
                facts.push(`${grouped(frame.calls)} call${frame.calls === 1n ? '' : 's'}`);
            return facts.join(', ');
        }

        showDetails(frame)
        {
            this.parts.details.textContent =
                frame ? `${this.describe(frame)}: ${frame.label.text}` : '';
        }

        drawFrame(frame)
        {
            const isAbove = frame.depth < this.zoomed.depth;
            const share = part => Number(part) / Number(this.zoomed.weight);
            const width = isAbove ? 1 : share(frame.weight);
            const box = add(this.parts.frames, 'svg', {
                x : `${isAbove ? 0 : 100 * share(frame.start - this.zoomed.start)}%`,
                y : frame.depth * this.settings.rowHeight,
                width : `${100 * width}%`,
                height : this.settings.rowHeight,
                class : `c${frame.colour}`,
            });
            box.classList.toggle('above', isAbove);
            box.classList.toggle('match', frame.label.matches);
            add(box, 'title', {}, `${frame.label.text}\n${this.describe(frame)}`);
            add(box, 'rect', {width : '100%', height : '100%'});
            if (width * this.pixels >= NARROWEST_LABEL)
                add(box, 'text', {x : 4, y : 13}, frame.label.text);
            box.onclick = () => this.zoom(frame);
            box.onmouseenter = () => this.showDetails(frame);
            box.onmouseleave = () => this.showDetails(null);
        }

        draw()
        {
            const canvas = this.parts.frames;
            const resolution = BigInt(this.settings.resolution);
            const isWideEnough = frame => frame.weight * resolution >= this.zoomed.weight;
            const visible = this.zoomed.children.filter(isWideEnough);

            for (const frame of visible) // The loop also visits what it appends.
                visible.push(...frame.children.filter(isWideEnough));
            for (let frame = this.zoomed; frame !== this.root; frame = frame.parent)
                visible.push(frame);

            this.pixels = this.width();
            canvas.replaceChildren();
            visible.forEach(frame => this.drawFrame(frame));
            const rows = visible.reduce((most, frame) => Math.max(most, frame.depth + 1), 0);
            this.page.setAttribute('height',
                                   canvas.y.baseVal.value + (rows + 1) * this.settings.rowHeight);
            this.parts.reset.style.display = this.zoomed === this.root ? 'none' : '';
        }

        zoom(frame)
        {
            this.zoomed = frame;
            this.draw();
        }

        // A match below another is a part of it, and frames too narrow to draw count too.
        describeMatches()
        {
            const sums = {weight : 0n, before : 0n, after : 0n};
            let end = 0n;

            for (const frame of this.frames) {
                if (frame.label.matches && frame.start >= end) {
                    for (const key in sums)
                        sums[key] += frame[key];
                    end = frame.start + frame.weight;
                }
            }
            return this.showsChange ? this.changeOf(sums) : this.withShare(sums.weight);
        }

        search()
        {
            const wanted = this.parts.search.value.toLowerCase();

            for (const label of this.labels)
                label.matches = wanted !== '' && label.text.toLowerCase().includes(wanted);
            this.parts.found.textContent = wanted ? `Found: ${this.describeMatches()}` : '';
            this.draw();
        }

        // What is typed into another field of the page is not for this graph.
        press(event)
        {
            const box = this.parts.search;
            const isMeant =
                this.page === document.documentElement || event.target === box ||
                (this.page.matches(':hover') && !event.target.matches('input, textarea'));

            if (isMeant && event.key === '/' && event.target !== box) {
                event.preventDefault();
                box.focus();
            } else if (isMeant && event.key === 'Escape') {
                box.value = '';
                this.zoomed = this.root;
                this.search();
            }
        }
    }

    document.querySelectorAll('svg.flame:not(.live)').forEach(page => new FlameGraph(page));
}
