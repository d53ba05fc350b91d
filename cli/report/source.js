// The section that shows one source file at a time, with the costs of all its functions.

const LINKED_LINES = 5;

class SourceView
{
    constructor(place, model)
    {
        this.place = place;
        this.model = model;
        this.fileChoice = element('select', {'aria-label' : 'File', class : 'file-choice'});
        this.links = element('div', {class : 'chips'});
        this.listing = new Listing(place, model);

        this.fileChoice.addEventListener('change', () => place.go({file : this.fileChoice.value}));
        place.section.firstElementChild.after(element('div', {class : 'tools'}, this.fileChoice,
                                                      eventChoice(place, model), this.links),
                                              this.listing.box);
        place.watch([ 'event' ], () => this.listFiles());
        place.watch([ 'event', 'file' ], () => this.open());
        place.watch([ 'event', 'file', 'line' ], () => this.goToLine());
        place.section.addEventListener('arrive', event => this.arrive(event));
    }

    arrive(event)
    {
        if (!this.listing.chosen)
            return;
        event.preventDefault();
        this.place.section.scrollIntoView();
        this.listing.chosen.row.focus({preventScroll : true});
    }

    // Of a file that only one profile of a change has, the share of that one's total.
    shortText(costs, side)
    {
        const {unit, totals} = this.event;
        return costs.length > 1 ? unit.signed(changeOf(costs)) : percentage(costs[0], totals[side]);
    }

    listFiles()
    {
        this.event = this.model.eventNamed(this.place.get('event'));
        this.files = this.model.files.filter(file => file.hasLines).map(file => {
            const costs = this.model.costsOfFile(file, this.event);
            const side = file.costs.findIndex(each => each !== null);
            return {file, side, costs : costs.filter((_, each) => file.costs[each] !== null)};
        });
        this.files.sort(heaviestFirst);
        this.fileChoice.replaceChildren();
        for (const {file, costs, side} of this.files) {
            const name = baseName(file.name), folder = file.name.slice(0, -name.length);
            const label = `${this.shortText(costs, side)} ${name}${folder && ` in ${folder}`}`;
            this.fileChoice.add(new Option(label, file.name));
        }
    }

    // At first, the costliest file that is likely to be the user's.
    open()
    {
        const own = this.files.filter(each => !each.file.isOfLibrary);
        const {file} = this.files.find(each => each.file.name === this.place.get('file')) ??
                       own.find(each => each.file.text) ?? own[0] ?? this.files[0];

        this.listed = new ListedFile(file, this.model.linesOf(FILE, file, this.event).get(file));
        this.fileChoice.value = file.name;
        this.listing.show([ this.listed ], this.event);
        if (this.listed.lines.length <= UNFOLDED_AT_ONCE)
            this.listed.unfold(0, UNFOLDED_AT_ONCE);

        this.hot = this.listed.costed.filter(line => line.number && weightOf(line.costs));
        this.hot.sort(heaviestFirst);
        const linked =
            this.hot.slice(0, LINKED_LINES)
                .filter(line => 100n * weightOf(line.costs) > weightOf(this.hot[0].costs));
        this.links.replaceChildren(...linked.map(({number, costs}) => {
            const href = this.place.href('source', {file : file.name, line : number});
            return element('a', {href},
                           `line ${number}: ${this.shortText(costs, this.listed.sides[0])}`);
        }));
    }

    goToLine()
    {
        const number = Number(this.place.get('line'));
        const asked = number && this.listed.lines.find(line => line.number === number);

        this.listing.drawAround(asked || this.hot[0], Boolean(asked));
    }
}
