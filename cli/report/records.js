// A list of errors or leaks: its search, and the address of the record that was opened last.

const SEARCHED_RECORDS = 6;

function addRecordSearch(place, key, records)
{
    const status = element('span', {class : 'remark', role : 'status'});
    const field = searchField(place, key, 'Search messages and stacks');
    let texts;

    place.watch([ key ], () => {
        const wanted = place.get(key), matches = matcherOf(wanted);
        if (wanted)
            texts ??= records.map(record => record.textContent.toLowerCase());
        records.forEach((record, index) => record.hidden =
                            Boolean(wanted) && !matches(texts[index]));
        status.textContent = counted(records.filter(record => !record.hidden).length, 'record');
    });
    records[0].parentElement.before(element('div', {class : 'tools'}, field, status));
}

function enlivenRecords(place, list)
{
    const records = [...list.children ], kind = place.section.className, key = `${kind}.at`;
    const named = () => records[place.get(key) - 1];

    if (records.length >= SEARCHED_RECORDS)
        addRecordSearch(place, `${kind}.search`, records);
    list.addEventListener('click', event => {
        const record = event.target.closest('summary')?.parentElement;
        if (!record)
            return;
        event.preventDefault();
        record.open = !record.open;
        place.amend({[key] : record.open ? records.indexOf(record) + 1 : ''});
    });
    place.watch([ key ], () => named()?.setAttribute('open', ''));
    place.section.addEventListener('arrive', event => {
        if (event.detail || !named())
            return;
        event.preventDefault();
        named().scrollIntoView();
        named().firstElementChild.focus({preventScroll : true});
    });
}
