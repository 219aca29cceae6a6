// What every document shares: its data, its look, and how a line of text is set.
#let data = json("data.json")
#let words = data.words
#let paper = (width: data.paper.width * 1mm, height: data.paper.height * 1mm)

// `band` is how a title is set off, and `is-tinted` whether boxes and rows have a ground.
#let look = (
  classic: (text: "Libertinus Serif", headings: "Libertinus Serif", band: "filled", is-tinted: true),
  quiet: (text: "New Computer Modern", headings: "New Computer Modern", band: "ruled", is-tinted: false),
  dossier: (text: "Libertinus Serif", headings: "DejaVu Sans Mono", band: "tabbed", is-tinted: true),
).at(data.theme)
#let own-fonts = json("fonts.json")
#let text-font = (own-fonts.at("text", default: look.text), look.text)
#let heading-font = (own-fonts.at("headings", default: if look.headings == look.text { text-font.first() } else { look.headings }), look.headings)
#let is-typed = heading-font.first() == "DejaVu Sans Mono"

#let accent = rgb(data.colour)
#let on-accent = if data.low_ink or oklab(accent).components().first() > 72% { black } else { white }
#let tint = if data.low_ink or not look.is-tinted { none } else if look.band == "tabbed" { luma(242) } else { accent.lighten(92%) }
#let hairline = 0.4pt + if data.low_ink or look.band == "tabbed" { luma(110) } else { accent.lighten(50%) }
#let quiet = luma(85)
// Only the book has the rules that links lead to.
#let has-links = "titles" in data

#let theme(title, size, body) = {
  set document(title: title, date: none)
  set page(..paper)
  set text(font: text-font, size: size * if text-font.first() == "New Computer Modern" { 0.94 } else { 1 })
  set text(lang: data.language, region: data.region, hyphenate: true, costs: (hyphenation: 300%))
  set par(leading: 0.52em, spacing: 0.8em, linebreaks: "optimized")
  set block(spacing: 0.8em)
  set list(marker: (text(accent)[•], text(accent)[–]), body-indent: 0.45em, spacing: 0.6em)
  set enum(numbering: n => text(accent, weight: "bold")[#n.], body-indent: 0.45em, spacing: 0.6em)
  body
}

#let page-of(target) = context counter(page).at(target).first()

// A page number has a fixed width, so that learning it moves no line.
#let page-reference(target, is-bare: false) = {
  let length = data.titles.len() * calc.max(1, 160mm / (data.plan.columns * data.plan.room * 1mm))
  let digits = if length > 700 { 3 } else if length > 25 { 2 } else { 1 }
  let number = if is-bare { page-of(target) } else [(#words.page\u{202f}#page-of(target))]
  let width = digits * 0.49em + if is-bare { 0em } else { 0.95em + words.page.clusters().len() * 0.35em }
  link(target, text(0.82em, quiet, style: "normal", weight: "regular", box(width: width, align(center, box(number)))))
}

#let run(one) = {
  let said = if "emphatic" in one { emph(one.text) } else { one.text }
  said = if "strong" in one { strong(said) } else { said }
  if "rule" not in one or not has-links { return said }
  link(label(one.rule), text(accent.darken(10%), said))
  if "page" in one [\u{a0}#page-reference(label(one.rule), is-bare: one.page == "bare")]
}

#let say(line) = line.map(run).join()
#let plain(line) = line.map(one => one.text).join(default: "")
#let paragraphs(lines) = for line in lines { par(say(line)) }
#let icon(name) = if name != "" { box(image(name + ".svg", height: 0.95em), baseline: 0.14em); h(0.3em) }
#let titled(body) = text(font: heading-font, size: if is-typed { 0.84em } else { 1em }, weight: "bold", hyphenate: false, body)
#let caps(body) = titled(text(tracking: 0.02em, if is-typed { upper(body) } else if look.band == "ruled" { body } else { smallcaps(body) }))

// A title on a band.
#let banner(body, inset: (x: 0.5em, y: 0.5em), ..more) = {
  let (fill, stroke, ink) = if data.low_ink { (none, (y: 1pt), black) } else if look.band == "ruled" {
    (none, (top: 1.2pt + accent, bottom: 0.4pt + accent), accent)
  } else if look.band == "tabbed" { (luma(35), (left: 0.5em + accent), white) } else { (accent, none, on-accent) }
  let centred = if look.band == "ruled" { align.with(center) } else { it => it }
  let inset = if look.band == "tabbed" and not data.low_ink { (..inset, left: inset.x + 0.4em) } else { inset }
  block(width: 100%, sticky: true, breakable: false, inset: inset, fill: fill, stroke: stroke, ..more, centred(text(ink, caps(body))))
}

// The top of a loose page: the game on the left, and what the page is on the right.
#let masthead(what) = block(width: 100%, stroke: (bottom: 1.2pt + accent), inset: (bottom: 4pt), {
  text(13pt, accent, caps(data.title))
  h(1fr)
  text(11pt, quiet, what)
})

// No larger than its room. A drawing keeps its own size.
#let picture(one, height) = if one != none {
  block(width: 100%, breakable: false, align(center, {
    layout(space => {
      let natural = measure(image(one.file))
      let width = calc.min(space.width, height * (natural.width / natural.height))
      image(one.file, width: if one.file.ends-with(".svg") { calc.min(width, natural.width) } else { width }, alt: one.caption)
    })
    if one.caption != "" { block(above: 0.5em, text(0.84em, quiet, hyphenate: false, emph(one.caption))) }
  }))
}
