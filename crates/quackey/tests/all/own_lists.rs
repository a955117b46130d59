//! Which words a list of a player's own has, however it is laid out.

use oddsbox_quackey::{Language, Word, WordList};

/// German keeps capitalised entries, so no title or heading is left out merely for its case.
#[track_caller]
fn assert_words(text: &str, words: &str) {
    let list = WordList::parse_in(text, Some(Language::German), None).unwrap();
    for word in words.split(' ') {
        assert!(list.get(Word::new(word).unwrap()).is_some(), "{word} in {text:?}");
    }
    assert_eq!(list.size(), words.split(' ').count(), "{text:?}");
}

#[test]
fn the_words_are_in_whichever_column_holds_words() {
    for text in [
        "912,cat\n455,fact\n71,zoo",
        "912 CAT\n455 FACT\n71 ZOO",
        "    912 cat\n    455 fact\n     71 zoo\n",
        "1. cat\n2. fact\n3. zoo",
        "- cat\n- fact\n- zoo",
        "1\t912\tcat\tnoun\n2\t455\tfact\tnoun\n3\t71\tzoo\tnoun",
        "1 912 cat n\n2 455 fact n\n3 71 zoo n\nmade with care",
        "\"1,912\",\"cat\"\n\"1,455\",\"fact\"\n\"71\",\"zoo\"",
        "1 912;cat\n0,5;fact\n71;zoo",
        "1,912 cat\n1,455 fact\n1,071 zoo",
        "NOM\tcat\nVER\tfact\nNOM\tzoo",
        "easy,cat\neasy,fact\neasy,zoo",
        "2024-01-01,cat\n2024-01-02,fact\n2024-01-03,zoo",
        ",cat\n,fact\n,zoo",
        "9\t\"\n8\tcat\n7\tfact\n6\tzoo",
        "9\t\"\n8\tcat\n7\t\"\n6\tfact\n5\tzoo\n4\tZoo",
        "#,word\n1,cat\n#N/A,fact\n3,zoo\n4,cat",
        "cat,\"a pet,\r\n\r\nsmall\"\nfact,a truth\nzoo,\"a \"\"park\"\"\"",
        "cat,912\nice cream,500\nfact,455\nzoo,71",
        "912\tcat\n455\tfact\n71\tzoo\n9\tpomme de terre",
        "# the top three\n912 cat\n455 fact\n71 zoo",
        "meaning,word\nsmall pet,cat\ntrue thing,fact\nanimal park,zoo",
        "cat small, furry\nfact real, true\nzoo park, garden",
    ] {
        assert_words(text, "cat fact zoo");
    }
}

#[test]
fn titles_headings_and_totals_are_no_words() {
    for text in [
        "word,count\ncat,912\nfact,455\nzoo,71",
        "\u{feff}\"count\";\"word\"\r\n912;cat\r\n455;fact\r\n71;zoo",
        ",word\n0,cat\n1,fact\n2,zoo",
        "word freq\ncat 912\nfact 455\nzoo 71",
        "Vokabel\tTreffer\ncat\t912\nfact\t455\nzoo\t71",
        "item,frequency per million\ncat,9.1\nfact,4.5\nzoo,0.7",
        "word\tdefinition\ncat\ta pet\nfact\ta truth\nzoo\ta park",
        "cat,912\nword,count\nfact,455\nzoo,71",
        "Animals,\nExported,2024-01-01\n\nword,count\ncat,912\nfact,455\nzoo,71",
        "animals and more\ncat,912\nfact,455\nzoo,71",
        "Meine liebsten Tiere\n\ncat\nfact\nzoo",
        "our word list\ncat\nfact\nzoo",
        "Club Word List\ncat a pet\nfact a truth\nzoo a park",
        "word,count\ncat,912\nfact,455\nzoo,71\ntotal,\"1,438\"",
        "912 cat\n455 fact\n71 zoo\n1438 total",
        "Summe;1438\ncat;912\nfact;455\nzoo;71",
        "cat\nfact\nzoo\nTotal: 3 words",
    ] {
        assert_words(text, "cat fact zoo");
    }
}

#[test]
fn a_phrase_among_lone_words_gives_no_word() {
    assert_words("cat\nbona fide\nfact\nzoo", "cat fact zoo");
    assert_words("CAT\nFACT\nZOO\nBONA FIDE\r\n", "cat fact zoo");
    assert_words("bona fide\ncat\ncoup de main\nfact\nice cream\nyak\nzoo", "cat fact yak zoo");
    assert_words("bona fide\ncat\nfact\ta truth\nice cream\nyak\nzoo", "cat fact yak zoo");
}

#[test]
fn a_short_meaning_is_not_taken_for_a_phrase() {
    assert_words("cat feline\ndog canine\npig", "cat dog pig");
    assert_words("cat feline\ndog an animal that barks\nhen\npig\nyak", "cat dog hen pig yak");
    assert_words("cat\tfeline\ndog\npig", "cat dog pig");
    assert_words("cat noun\ndog\npig", "cat dog pig");
}

#[test]
fn a_word_that_only_looks_like_one_of_those_stays() {
    assert_words("word\ncount\ntotal", "word count total");
    assert_words("word,90\ncount,40\ntotal,7", "word count total");
    assert_words("word\ta unit of speech\ntotal\ta sum", "word total");
    assert_words("word meaning in sound\ntotal sum of parts", "word total");
    assert_words("cat\ndog 3\npig 4", "cat dog pig");
    assert_words("cat\ta pet\ndog\t3\npig\t4", "cat dog pig");
    assert_words("cat,NaN\ndog,3\npig,4", "cat dog pig");
    assert_words("word,count\ncat,many\ndog,3\npig,4", "cat dog pig");
    assert_words("cat a pet\ndog\npig", "cat dog pig");
    assert_words("word,lemma,count\ncat,cat,9\nform,form,8\nwords,word,6", "cat form words");
    assert_words("word,lemma\ncat,cat\nform,form\nwords,word\npigs,pig", "cat form words pigs");
    assert_words("headword,spelling\ncat,cat\nform,form\npig,pig", "cat form pig");
    assert_words("noun\nverb\nadjective", "noun verb adjective");
}

#[test]
fn a_definition_follows_its_word_to_any_column() {
    let cat = Word::new("cat").unwrap();
    for text in
        ["912,cat,\"a pet, small\"", "912 cat a pet, small", "a pet, small\tcat\nan ox\tyak"]
    {
        assert_eq!(
            crate::english_list(text).unwrap().definition(cat),
            Some("a pet, small"),
            "{text}"
        );
    }
}

#[test]
fn a_part_of_speech_is_not_warned_of_as_a_second_word() {
    assert_eq!(crate::english_list("chat\tNOM\nmanger\tVER").unwrap().warnings(), []);
}
