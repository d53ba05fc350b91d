// What the scripts of the report share. Text from a program is only ever set as text.
'use strict';

// CHILDREN are elements or plain strings.
function element(tag, attributes = {}, ...children)
{
    const result = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes))
        result.setAttribute(name, value);
    result.append(...children);
    return result;
}

function button(attributes, action, ...children)
{
    const result = element('button', {type : 'button', ...attributes}, ...children);
    result.addEventListener('click', action);
    return result;
}

function searchField(label, action)
{
    const field = element('input', {type : 'search', placeholder : label, 'aria-label' : label});
    field.addEventListener('input', action);
    return field;
}

// Tells whether a text in lower case holds every word of the field.
function matcherOf(field)
{
    const words = field.value.toLowerCase().split(' ').filter(word => word);
    return text => words.every(word => text.includes(word));
}

// "1,234.5" and "12.5%" as numbers. A figure that is absent sorts below all others.
function valueOf(figure)
{
    return figure === '-' ? -1 : Number(figure.replace(/[,%]| ms/g, ''));
}

function shareOf(figure, total)
{
    return valueOf(total) ? valueOf(figure) / valueOf(total) : 0;
}

function percentage(share)
{
    return `${(100 * share).toFixed(1)}%`;
}

function counted(count, noun)
{
    return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
