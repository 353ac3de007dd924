"""The colours. Every text colour meets WCAG AA on each surface that it is used on."""

COLOURS = {
    "night": "#1b2030",
    "panel": "#282f44",
    "raised": "#39425e",
    "edge": "#7683a8",
    "text": "#f5f3ee",
    "muted": "#b3bbd1",
    "spent": "#939cb5",
    "accent": "#ffc94d",
    "good": "#6fe0ad",
    "bad": "#ffa197",
    "paper": "#fbf8ef",
    "ink": "#1b2030",
    "guide": "#0a66a8",
    "warning-ink": "#b3261e",
    "faint-ink": "#666b78",
    "spent-ink": "#596072",
}

SERIES = {
    # Light, so that a dark mark reads on each. The first six follow Okabe and Ito's colour-blind-safe hues.
    "player": (
        "#56b4e9", "#e69f00", "#2fc495", "#e597c4", "#f0e442", "#f2804d",
        "#b3a3ff", "#e8e8e8", "#b5d147", "#99f0f0", "#ffc2b0", "#c9a877",
        "#ff8585", "#7be06b", "#8fa8ff", "#ffe3a3", "#ff8cf0", "#3fd0d4",
        "#d7f7b5", "#cfe0ff", "#ffbe5c", "#a8b8b0", "#e3ccff", "#c2b91f",
    ),
    "card": ("#ffd23f", "#ff9f43", "#ff8fab", "#6fdc8c", "#62c3ff", "#bda6ff"),
}  # fmt: skip
