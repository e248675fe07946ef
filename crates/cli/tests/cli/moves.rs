use crate::{assert_refused, ur};

#[test]
fn moves_are_listed_for_people_and_as_json() {
    assert_eq!(
        ur(&["moves", "6:1:0/7::0 L", "2"], ""),
        "A@A3     5:1,2:0/7::0 D\nA4A2     6:3:0/7::0 D\n"
    );
    assert_eq!(
        ur(&["moves", "--json", "7::0/7::0 L", "0"], ""),
        "{\"moves\":[{\"move\":\"--\",\"position\":\"7::0/7::0 D\"}]}\n"
    );
    assert_eq!(
        ur(&["moves", "--json", "0::7/7::0 L", "1"], ""),
        "{\"moves\":[]}\n"
    );
}

#[test]
fn each_line_of_input_is_answered_on_a_line() {
    let input = "\u{feff}{\"position\": \"7::0/7::0 L\", \"throw\": 2}\r\n\r\n{\"position\": \"7::0/7::0 D\", \"throw\": 1}";
    assert_eq!(ur(&["moves", "--rules", "split"], input).lines().count(), 2);
    let answers = ur(&["moves", "--rules", "split", "--json"], input);
    assert_eq!(
        answers
            .lines()
            .map(|line| line.matches("position").count())
            .collect::<Vec<_>>(),
        [2, 1]
    );
}

#[test]
fn bad_input_gets_one_line_with_the_cause() {
    assert_refused(&["moves", "--rules", "finkel,split=yes"], "", "stacks=yes");
    assert_refused(&["moves", "7::0/6::0 L", "2"], "", "Dark has 6 pieces");
    assert_refused(
        &["moves", "--rules", "bell", "7::0/7::0 L", "2"],
        "",
        "0, 1, 4 or 5",
    );
    assert_refused(&["moves", "7::0/7::0 L"], "", "<THROW>");
    assert_refused(&["moves"], "\n{\"position\": 3}", "input line 2");
    assert_refused(&["shuffle"], "", "shuffle");
}

#[test]
fn one_piece_is_counted_in_the_singular() {
    assert_refused(&["moves", "1::0/7::0 L", "2"], "", "Light has 1 piece, but");
}
