"""The marks of the types of maneuver, each drawn as one path on a square of 24."""

_PATHS = {
    "diamond": "M12 2 22 12 12 22 2 12Z",
    "circle": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0Z",
    "triangle": "M12 3 22 21H2Z",
    "square": "M4 4H20V20H4Z",
    "hexagon": "M12 2 21 7V17L12 22 3 17V7Z",
    "star": "M12 1.5 15 9 23 9.5 17 14.5 19 22.5 12 18 5 22.5 7 14.5 1 9.5 9 9Z",
    "sword": "M22.5 1.5 21.5 7 11.5 16 14 18.5 12.5 20 9.3 17.3 5.5 21 5.5 22.5 3.5 22.5 1.5 20.5 "
    "1.5 18.5 3 18.5 6.7 14.7 4 11.5 5.5 10 8 12.5 17 2.5Z",
    "shield": "M12 1.5Q16 4.5 21 4.5V11Q21 19 12 23 3 19 3 11V4.5Q8 4.5 12 1.5Z",
    "arrow": "M1.5 9H12V3L23 12 12 21V15H1.5Z",
    "eye": "M.5 12Q12-2 23.5 12 12 26 .5 12ZM7.5 12a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0Z"
    "M10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0Z",
    "hand": "M7 12V4.5a1.5 1.5 0 0 1 3 0V11h.6V2.5a1.5 1.5 0 0 1 3 0V11h.6V3.5a1.5 1.5 0 0 1 3 0"
    "V11.5h.6V6.5a1.4 1.4 0 0 1 2.8 0V15Q20.6 23 13.5 23 9 23 6.5 19L2.5 12.5Q4.5 10 7 14.5Z",
    "speech": "M5 3H19Q22 3 22 6V14Q22 17 19 17H11L5 22V17Q2 17 2 14V6Q2 3 5 3Z",
    "heart": "M12 22 3.5 13A5.6 5.6 0 0 1 12 5.5 5.6 5.6 0 0 1 20.5 13Z",
}


def svg(icon: str, colour: str, is_filled: bool = True) -> str:
    paint = f'fill="{colour}"' if is_filled else f'fill="none" stroke="{colour}" stroke-width="1.3"'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" aria-hidden="true">'
        f'<path fill-rule="evenodd" {paint} d="{_PATHS[icon]}"/></svg>'
    )
