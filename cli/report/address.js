// The address of a view: "#functions1?function=main&event=Dr". It names a section, and holds all
// that was chosen on the page. The keys of a later part start with its number: "2.function".

// A change of a key makes these meaningless.
const DEPENDENT_KEYS = new Map(
    [ [ 'function', [ 'at' ] ], [ 'file', [ 'line' ] ], [ 'event', [ 'sort', 'columns' ] ] ]);

function readAddress(hash)
{
    const [, section, query] = hash.match(/^#?([^?]*)\??(.*)/s);
    return {section, values : new URLSearchParams(query)};
}

function writeAddress(section, values)
{
    const query = String(values).replace(/%(2F|3A)/g, decodeURIComponent);
    return `#${section}${query && '?'}${query}`;
}

class Address
{
    constructor()
    {
        Object.assign(this, readAddress(location.hash));
        this.watchers = [];
        window.addEventListener('popstate', event => {
            Object.assign(this, readAddress(location.hash));
            this.tell();
            if (!event.state) // The address was typed, so the browser has no place to scroll to.
                this.arrive(null);
        });
        document.addEventListener('click', event => this.follow(event));
    }

    // ACTION runs whenever one of the KEYS has a new value.
    watch(keys, action)
    {
        this.watchers.push({keys, action});
    }

    tell()
    {
        for (const watcher of this.watchers) {
            const seen = JSON.stringify(watcher.keys.map(key => this.values.get(key)));
            if (seen !== watcher.seen) {
                watcher.seen = seen;
                watcher.action();
            }
        }
    }

    // An empty value among CHANGES removes its key.
    change(section, changes, isNewStep)
    {
        const before = writeAddress(this.section, this.values);

        for (const key of changes.keys()) {
            const [, prefix, name] = key.match(/^([\d.]*)(.*)/s);
            DEPENDENT_KEYS.get(name)?.forEach(dependent => this.values.delete(prefix + dependent));
        }
        for (const [key, value] of changes)
            value ? this.values.set(key, value) : this.values.delete(key);
        this.section = section;

        const hash = writeAddress(section, this.values);
        history[isNewStep && hash !== before ? 'pushState' : 'replaceState']({}, '', hash);
        this.tell();
    }

    // A link holds only what it changes.
    follow(event)
    {
        const link = event.target.closest('a[href^="#"]');

        if (!link || event.ctrlKey || event.metaKey || event.shiftKey)
            return;
        event.preventDefault();

        const origin = link.closest('.function-table, section, nav');
        const {section, values} = readAddress(link.getAttribute('href'));
        this.change(section, values, true);
        this.arrive(origin);
    }

    // A section that knows a better place to show than its top cancels the event.
    arrive(origin)
    {
        const section = document.getElementById(this.section);

        if (!section?.dispatchEvent(
                new CustomEvent('arrive', {detail : origin, cancelable : true})))
            return;
        section.scrollIntoView();
        section.tabIndex = -1;
        section.focus({preventScroll : true});
    }

    // After a reload the browser scrolls to where the page was.
    start()
    {
        const isNew = !history.state;

        history.replaceState({}, '');
        this.tell();
        if (isNew)
            this.arrive(null);
    }
}

// The address as one section sees it.
class Place
{
    constructor(address, section)
    {
        this.address = address;
        this.section = section;
        this.part = section.closest('article').id.replace('part', '');
        this.prefix = this.part === '1' ? '' : `${this.part}.`;
    }

    valuesOf(changes)
    {
        return new URLSearchParams(
            Object.entries(changes).map(([ key, value ]) => [this.prefix + key, value]));
    }

    get(key)
    {
        return this.address.values.get(this.prefix + key) ?? '';
    }

    watch(keys, action)
    {
        this.address.watch(keys.map(key => this.prefix + key), action);
    }

    // A step for the Back button.
    go(changes)
    {
        this.address.change(this.section.id, this.valuesOf(changes), true);
    }

    amend(changes)
    {
        this.address.change(this.section.id, this.valuesOf(changes), false);
    }

    // KIND is that of a section of the same part.
    href(kind, changes)
    {
        return writeAddress(kind + this.part, this.valuesOf(changes));
    }
}
