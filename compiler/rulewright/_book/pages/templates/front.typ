// The title as the first page and the cover show it.
#import "theme.typ": *

#let scale = calc.min(paper.width / 210mm, paper.height / 297mm)

// The largest that keeps each of its words on a line. Needs a context.
#let title-size(room) = {
  let widest = calc.max(..data.title.split(" ").map(word => measure(text(10pt, caps(word))).width), 1pt)
  calc.min(scale * if data.title.clusters().len() > 24 { 30pt } else { 50pt }, 10pt * (room / widest))
}

#let ornament(ink) = if look.band == "tabbed" { line(length: 20mm * scale, stroke: 2pt + ink) } else {
  let rule = box(line(length: 28mm * scale, stroke: 0.6pt + ink), baseline: -2.5pt)
  (rule, box(rotate(45deg, square(size: 5pt, fill: ink))), rule).join(h(3mm))
}

#let title-page(bleed) = page(margin: 24mm * scale, background: if look.band == "filled" {
  let frame(inset, stroke) = place(center + horizon, rect(width: paper.width - inset, height: paper.height - inset, stroke: stroke + accent))
  frame(22mm * scale, 2.4pt)
  frame(22mm * scale + 4mm, 0.5pt)
}, align(center, {
  v(2fr)
  context banner(inset: (x: 6mm * scale, y: 15mm * scale), sticky: false, text(title-size(paper.width - 74mm * scale), data.title))
  v(9mm * scale)
  text(19pt * calc.sqrt(scale), style: "italic", data.subtitle)
  v(5mm * scale)
  ornament(accent)
  v(8mm * scale)
  picture(data.cover, paper.height * 0.4)
  v(3fr)
  text(12pt * calc.sqrt(scale), quiet, data.version)
}))
