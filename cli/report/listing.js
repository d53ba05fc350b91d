// Source lines with their own costs, and below each the cost of what is called or inlined there.
// What lies far from the costly lines is folded away. Without a file's text, its numbers remain.

const UNFOLDED_HOT_LINES = 80;
const CONTEXT_LINES = 3;
const UNFOLDED_AT_ONCE = 200;
const EDGES_OF_A_LINE = 4;

// One file's lines: those that the model gives, and those whose text the page holds.
class ListedFile
{
    constructor(file, costed)
    {
        const texts = new Map(file.text);
        const numbers = [...new Set([...texts.keys(), ...costed.keys() ]) ].sort((a, b) => a - b);

        this.file = file;
        this.sides = file.costs.flatMap((costs, side) => costs === null ? [] : [ side ]);
        this.lines = numbers.map((number, index) => {
            const line = {listed : this, number, index, text : texts.get(number), edges : []};
            return costed.has(number) ? this.withCosts(line, costed.get(number)) : line;
        });
        this.costed = this.lines.filter(line => line.costs);
    }

    // A file that differs between two profiles has the costs of only one.
    ownSides(costs)
    {
        return this.sides.map(side => costs[side]);
    }

    // RANK is for ordering only: under recursion the parts overlap.
    withCosts(line, {costs, edges})
    {
        line.costs = this.ownSides(costs);
        line.edges = [...edges.values() ].map(edge => {
            return {...edge, costs : this.ownSides(edge.costs), calls : this.ownSides(edge.calls)};
        });
        line.edges.sort(heaviestFirst);
        line.rank =
            line.edges.reduce((sum, edge) => sum + weightOf(edge.costs), weightOf(line.costs));
        return line;
    }

    unfold(start, end)
    {
        this.lines.slice(Math.max(start, 0), end).forEach(line => line.isShown = true);
    }

    // A fold is not worth its row for a few lines.
    unfoldShortFolds()
    {
        const shown = this.lines.filter(line => line.isShown).map(line => line.index);

        [...shown, this.lines.length].forEach((index, i) => {
            const start = i ? shown[i - 1] + 1 : 0;
            if (shown.length && index - start <= CONTEXT_LINES)
                this.unfold(start, index);
        });
    }
}

class Listing
{
    constructor(place, model)
    {
        this.place = place;
        this.model = model;
        this.body = element('tbody');
        this.box = element('div', {class : 'scroll listing', tabindex : 0, role : 'group'},
                           element('table', {}, this.body));
        this.box.classList.toggle('change', model.isChange);
        this.box.setAttribute('aria-label', 'Source lines');
        this.setTabStop = addArrowKeys(this.body);
    }

    // FILES are ListedFiles.
    show(files, event)
    {
        const costed = files.flatMap(listed => listed.costed);
        const heaviest = (most, {costs}) => larger(most, weightOf(costs));

        this.files = files;
        this.event = event;
        this.mostWeight = costed.flatMap(line => [line, ...line.edges]).reduce(heaviest, 0n);
        costed.sort((a, b) => compare(b.rank, a.rank) || heaviestFirst(a, b));
        costed.slice(0, UNFOLDED_HOT_LINES).forEach(line => this.unfoldAround(line));
        files.forEach(listed => listed.unfoldShortFolds());
        this.ranked = costed;
    }

    unfoldAround({listed, index})
    {
        const context = listed.file.text ? CONTEXT_LINES : 0;
        listed.unfold(index - context, index + context + 1);
    }

    // In a change, the file's last cost, and the difference if it has two.
    costCells(costs)
    {
        const {unit, totals} = this.event;
        const last = costs?.at(-1), change = costs?.length > 1 ? changeOf(costs) : 0n;

        if (!this.model.isChange)
            return [ last ? costCell(costs, totals, unit) : element('td') ];
        return [ last ? unit.amount(last) : '', change ? unit.signed(change) : '' ].map(
            text => element('td', {}, text));
    }

    // The root keeps the lesser lines from vanishing beside the hottest.
    heatedRow(costs, kind, number, ...content)
    {
        const row = element('tr', {class : kind}, ...this.costCells(costs),
                            element('td', {class : 'number'}, number),
                            element('td', {class : 'text'}, ...content));

        if (costs && weightOf(costs)) {
            const heat = Math.sqrt(Number(weightOf(costs)) / Number(this.mostWeight));
            row.style.setProperty('--heat', heat.toFixed(3));
            row.classList.toggle('cooler', costs.length > 1 && changeOf(costs) < 0n);
        }
        return row;
    }

    lineRow(line)
    {
        const {file} = line.listed;
        const lack = !line.number                ? '(no line information)'
                     : line.number > file.length ? '(beyond the end of the file)'
                                                 : `${baseName(file.name)}:${line.number}`;

        line.row = this.heatedRow(line.costs, 'line', line.number || '',
                                  line.text ?? element('span', {class : 'remark'}, lack));
        line.row.tabIndex = -1;
        line.row.classList.toggle('chosen', line === this.chosen);
        return line.row;
    }

    edgeRows(line)
    {
        const indent = `${line.text?.match(/^ */)[0] ?? ''}\u21b3 `;
        const isWhole = line.showsAllEdges || line.edges.length <= EDGES_OF_A_LINE + 1;
        const rows = line.edges.slice(0, isWhole ? undefined : EDGES_OF_A_LINE).map(edge => {
            const {callee, calls, costs} = edge;
            const earlier = calls[0] === calls.at(-1) ? '' : `${grouped(calls[0])} \u2192 `;
            const count = callee.hasCalls ? `${earlier}${counted(calls.at(-1), 'call')} of ` : '';
            return this.heatedRow(costs, 'call', '', indent + count,
                                  functionLink(this.place, callee), ...marksOf(callee));
        });
        const showAll = () => {
            line.showsAllEdges = true;
            this.redrawAt(line);
        };

        if (!isWhole)
            rows.push(this.heatedRow(
                null, 'call', '', indent,
                button({class : 'link'}, showAll, `${line.edges.length - EDGES_OF_A_LINE} more`)));
        return rows;
    }

    wideRow(kind, ...content)
    {
        return element('tr', {class : kind},
                       element('td', {colspan : this.model.isChange ? 4 : 3}, ...content));
    }

    fileRow({file, sides})
    {
        const notes = [
            file.lack && `source ${file.lack}`,
            file.isNewer && 'newer than the profile, so its lines may have moved',
            this.model.isChange && (sides.length > 1 ? 'the later costs, and their change'
                                    : sides[0]       ? 'the later costs'
                                                     : 'the earlier costs'),
        ].filter(note => note);
        const link =
            element('a', {href : this.place.href('source', {file : file.name})}, file.name);

        return this.wideRow(
            'file', file.hasLines ? link : file.name,
            element('span', {class : file.isNewer ? 'warning' : 'remark'}, notes.join('; ')));
    }

    foldRow(listed, start, end)
    {
        const {lines} = listed;
        const label = `Show lines from ${lines[start].number} to ${lines[end - 1].number}`;

        return this.wideRow('gap', button({class : 'link'}, () => {
                                listed.unfold(start, Math.min(end, start + UNFOLDED_AT_ONCE));
                                this.redrawAt(lines[start]);
                            }, label));
    }

    * rowsOf(listed)
    {
        const {lines, file} = listed;

        yield this.fileRow(listed);
        for (let index = 0; index < lines.length;) {
            const line = lines[index], previous = lines[index - 1];
            if (!line.isShown) {
                while (index < lines.length && !lines[index].isShown)
                    index++;
                yield this.foldRow(listed, line.index, index);
                continue;
            }
            if (file.text && previous?.isShown && previous.number &&
                previous.number + 1 < line.number)
                yield this.wideRow('gap', 'Lines that did not run are left out');
            yield this.lineRow(line);
            yield* this.edgeRows(line);
            index++;
        }
    }

    draw()
    {
        const rows = document.createDocumentFragment();
        const scrolled = this.box.scrollTop;

        for (const listed of this.files)
            for (const row of this.rowsOf(listed))
                rows.append(row);
        this.body.replaceChildren(rows);
        this.setTabStop();
        this.box.scrollTop = scrolled;
    }

    redrawAt(line)
    {
        this.draw();
        line.row.focus({preventScroll : true});
    }

    // Draws the lines with LINE in the middle, if there is one.
    drawAround(line, isChosen)
    {
        this.chosen = isChosen ? line : null;
        if (line)
            this.unfoldAround(line);
        this.draw();
        this.box.scrollTo(0, line ? line.row.offsetTop - this.box.clientHeight / 2.5 : 0);
    }
}
