use kingme_print::{Paper, SquareSize};

#[test]
fn a_size_is_read_as_people_write_it() {
    let read = |text: &str| text.parse::<SquareSize>().map(|size| size.to_string());
    for text in ["67.5", "67,5", " 67.50 mm ", "67,5MM", "67.501"] {
        assert_eq!(read(text).as_deref(), Ok("67.5"), "{text}");
    }
    assert_eq!("20".parse(), Ok(SquareSize::SMALLEST));
    assert_eq!("120".parse(), Ok(SquareSize::LARGEST));
    for text in ["", "mm", "19.99", "120.01", "-65", "NaN", "inf", "6.5cm", "65,5,5", "65 5"] {
        assert!(read(text).unwrap_err().to_string().contains("from 20 to 120"), "{text}");
    }
}

#[test]
fn a_paper_is_read_by_its_name() {
    for paper in Paper::ALL {
        assert_eq!(paper.to_string().to_uppercase().parse(), Ok(paper));
    }
    let error = "a5".parse::<Paper>().unwrap_err();
    assert_eq!(error.to_string(), "the paper is one of a4, letter, a3");
}
