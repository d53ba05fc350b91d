// Controls that the sections share. Text from a program is only ever set as text.

// CHILDREN are elements or plain strings.
function element(tag, attributes = {}, ...children)
{
    const result = document.createElement(tag);
    for (const name in attributes)
        result.setAttribute(name, attributes[name]);
    result.append(...children);
    return result;
}

function button(attributes, action, ...children)
{
    const result = element('button', {type : 'button', ...attributes}, ...children);
    result.addEventListener('click', action);
    return result;
}

function remark(...children)
{
    return element('p', {class : 'remark'}, ...children);
}

function headingRow(...texts)
{
    return element('tr', {}, ...texts.map(text => element('th', {scope : 'col'}, text)));
}

// Its text is KEY of the address. Typing leaves no trace for the Back button.
function searchField(place, key, label)
{
    const field = element('input', {type : 'search', placeholder : label, 'aria-label' : label});

    field.addEventListener('input', () => place.amend({[key] : field.value}));
    place.watch([ key ], () => {
        if (field.value !== place.get(key))
            field.value = place.get(key);
    });
    return field;
}

// Tells whether a text in lower case holds every word of WANTED.
function matcherOf(wanted)
{
    const words = wanted.toLowerCase().split(' ').filter(word => word);
    return text => words.every(word => text.includes(word));
}

// One of two ways to look at paths. KEY is set for the second, and FORGOTTEN goes with the first.
function directionChoice(place, key, forgotten, ...labels)
{
    const choices = labels.map((label, index) => {
        const action = () => place.go({[key] : index ? 'yes' : '', [forgotten] : ''});
        return button({}, action, label);
    });

    place.watch([ key ], () => choices.forEach((choice, index) => {
        choice.setAttribute('aria-pressed', Boolean(index) === Boolean(place.get(key)));
    }));
    return element('div', {class : 'switch', role : 'group', 'aria-label' : 'Direction'},
                   ...choices);
}

// The event holds for the whole part, so each of its sections has such a control.
function eventChoice(place, model)
{
    const options = model.events.map(({name, meaning}) =>
                                         new Option(meaning ? `${name}: ${meaning}` : name, name));
    const choice = element('select', {'aria-label' : 'Event'}, ...options);

    choice.hidden = options.length < 2;
    choice.addEventListener('change', () => place.go({event : choice.value}));
    place.watch([ 'event' ], () => choice.value = model.eventNamed(place.get('event')).name);
    return choice;
}

// Makes the links and buttons in the rows of BODY one stop of the Tab key, with the arrow keys
// between them. Returns a function to call after each change of the rows.
function addArrowKeys(body, onMove = () => {})
{
    const controls = () => [...body.querySelectorAll('a, button')];
    const makeStop = stop => controls().forEach(each => each.tabIndex = each === stop ? 0 : -1);

    body.addEventListener('focusin', ({target}) => target.matches('a, button') && makeStop(target));
    body.addEventListener('keydown', event => {
        const all = controls();
        const isAfter = control =>
            event.target.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
        const next = {
            ArrowDown : () => all.find(isAfter),
            ArrowUp : () => all.findLast(each => each !== event.target && !isAfter(each)),
            Home : () => all[0],
            End : () => all.at(-1),
        }[event.key]?.();
        if (!next || event.altKey)
            return;
        event.preventDefault();
        next.focus();
        onMove(next);
    });
    return stop => makeStop(stop ?? controls()[0]);
}
