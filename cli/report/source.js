// Source with heat: one file at a time, with what lies far from its hot lines folded away.

const HOT_LINES = 60;
const LINKED_LINES = 5;
const CONTEXT_LINES = 4;
const UNFOLDED_LINES = 200;

class SourceView
{
    constructor(section, data)
    {
        this.section = section;
        this.events = data.events;
        this.files = data.files;
        this.fileChoice = element('select', {'aria-label' : 'File'});
        this.eventChoice = element('select', {'aria-label' : 'Heat'},
                                   ...this.events.map((event, i) => new Option(event.name, i)));
        this.notice = element('p', {class : 'notice'},
                              'This file is newer than the profile, so its lines may have moved.');
        this.links = element('div', {class : 'chips'});
        this.body = element('tbody');
        this.box = element('div', {class : 'scroll listing', tabindex : 0, role : 'group'},
                           element('table', {}, this.body));
        this.box.setAttribute('aria-label', 'Source lines');

        this.fileChoice.addEventListener('change', () => this.open());
        this.eventChoice.addEventListener('change', () => this.listFiles());
        section.firstElementChild.after(
            element('div', {class : 'tools'}, this.fileChoice, this.eventChoice, this.links),
            this.notice, this.box);
        this.listFiles();
    }

    figureOf(costs)
    {
        return costs ? costs.split(' ')[this.eventChoice.value] : '0';
    }

    shareOf(costs)
    {
        return shareOf(this.figureOf(costs), this.events[this.eventChoice.value].total);
    }

    listFiles()
    {
        const chosen = this.fileChoice.value || 0;
        const files =
            this.files.map((file, index) => ({file, index, share : this.shareOf(file.costs)}));

        files.sort((a, b) => b.share - a.share);
        this.fileChoice.replaceChildren();
        for (const {file, index, share} of files) {
            const cut = file.name.lastIndexOf('/') + 1;
            const folder = cut ? ` in ${file.name.slice(0, cut)}` : '';
            this.fileChoice.add(
                new Option(`${percentage(share)} ${file.name.slice(cut)}${folder}`, index));
        }
        this.fileChoice.value = chosen;
        this.open();
    }

    open()
    {
        const file = this.files[this.fileChoice.value];
        const isShort = file.lines.length <= UNFOLDED_LINES;

        this.lines = file.lines.map(([ number, text, costs ], index) => {
            return {number, text, costs, index, share : this.shareOf(costs), isShown : isShort};
        });
        const hot = this.lines.filter(line => line.share).sort((a, b) => b.share - a.share);
        this.mostShare = hot[0]?.share;
        hot.slice(0, HOT_LINES).forEach(line => this.unfoldAround(line));
        const linked = hot.slice(0, LINKED_LINES).filter(line => line.share > this.mostShare / 100);
        this.links.replaceChildren(...linked.map(line => {
            const label = `line ${line.number}: ${percentage(line.share)}`;
            return button({}, () => this.goTo(line), label);
        }));
        this.notice.hidden = !file.isNewer;
        this.draw();
        this.centre(hot[0] ?? this.lines[0]);
    }

    unfold(start, end)
    {
        this.lines.slice(Math.max(start, 0), end).forEach(line => line.isShown = true);
    }

    unfoldAround({index})
    {
        this.unfold(index - CONTEXT_LINES, index + CONTEXT_LINES + 1);
    }

    lineRow(line)
    {
        const figures = line.share ? [ this.figureOf(line.costs), percentage(line.share) ] : [];
        const cost = element('td', {}, figures[0] ?? '', element('small', {}, figures[1] ?? ''));

        line.row = element('tr', {tabindex : -1}, cost, element('td', {}, line.number),
                           element('td', {class : 'text'}, line.text));
        // The root keeps the lesser lines from vanishing beside the hottest.
        if (line.share)
            line.row.style.setProperty('--heat', Math.sqrt(line.share / this.mostShare).toFixed(3));
        return line.row;
    }

    gapRow(content)
    {
        return element('tr', {class : 'gap'}, element('td', {colspan : 3}, content));
    }

    foldRow(start, end)
    {
        const label =
            `Show lines from ${this.lines[start].number} to ${this.lines[end - 1].number}`;
        return this.gapRow(button({class : 'link'}, () => {
            this.unfold(start, Math.min(end, start + UNFOLDED_LINES));
            this.draw();
            this.lines[start].row.focus({preventScroll : true});
        }, label));
    }

    draw()
    {
        const rows = document.createDocumentFragment();
        const scrolled = this.box.scrollTop;

        for (let index = 0; index < this.lines.length;) {
            const line = this.lines[index], previous = this.lines[index - 1];
            if (line.isShown) {
                if (previous?.isShown && previous.number + 1 < line.number)
                    rows.append(this.gapRow('Lines that did not run are left out'));
                rows.append(this.lineRow(line));
                index++;
                continue;
            }
            while (index < this.lines.length && !this.lines[index].isShown)
                index++;
            rows.append(this.foldRow(line.index, index));
        }
        this.body.replaceChildren(rows);
        this.box.scrollTop = scrolled;
    }

    centre(line)
    {
        this.box.scrollTop = line.isShown ? line.row.offsetTop - this.box.clientHeight / 2 : 0;
    }

    goTo(line)
    {
        this.unfoldAround(line);
        this.draw();
        this.centre(line);
        this.section.scrollIntoView();
        line.row.focus({preventScroll : true});
    }

    show(file, number)
    {
        this.fileChoice.value = file;
        this.open();
        this.goTo(this.lines.find(line => line.number === number));
    }
}
