use pdf_writer::{Finish, Name, Pdf, Ref, TextStr};

use crate::Paper;
use crate::canvas::Canvas;
use crate::font::{Font, MM_PER_POINT};

/// Binds pages into a file. It holds no date, so the same pages make the same bytes.
pub(crate) fn bind(title: &str, paper: Paper, pages: Vec<Canvas>) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (catalog_id, tree_id) = (next.bump(), next.bump());
    pdf.document_info(next.bump()).title(TextStr(title)).creator(TextStr("kingme"));

    let mut catalog = pdf.catalog(catalog_id);
    catalog.pages(tree_id).lang(TextStr("en"));
    catalog
        .viewer_preferences()
        .display_doc_title(true)
        .pair(Name(b"PrintScaling"), Name(b"None"))
        .pair(Name(b"Duplex"), Name(b"Simplex"));
    catalog.finish();

    let fonts = Font::ALL.map(|font| (Name(font.name().as_bytes()), next.bump()));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }

    let size = paper.page();
    let media =
        pdf_writer::Rect::new(0.0, 0.0, size.width / MM_PER_POINT, size.height / MM_PER_POINT);
    let mut page_ids = Vec::new();
    for canvas in pages {
        let (page_id, content_id) = (next.bump(), next.bump());
        pdf.stream(content_id, &canvas.finish());
        let mut page = pdf.page(page_id);
        page.parent(tree_id).media_box(media).contents(content_id);
        page.resources().fonts().pairs(fonts);
        page_ids.push(page_id);
    }
    pdf.pages(tree_id).count(page_ids.len() as i32).kids(page_ids);
    pdf.finish()
}
