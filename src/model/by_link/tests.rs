use super::*;
use crate::model::formats::earlier::Stores;
use crate::model::games::Variant;
use crate::model::games::tictactoe::Seated;
use crate::model::household::Household;
use crate::model::name::tests::name;

const ID: u64 = 0xabc;
const SAMPLE: &str = include_str!("../../../tests/samples/tictactoe-post-v1.json");

fn rules() -> LinkRules {
    LinkRules::new::<Seated>(Variant::TicTacToe)
}

fn digits(moves: &str) -> Vec<u8> {
    moves.bytes().map(|digit| digit - b'0').collect()
}

fn begin(id: u64, first: &str) -> Action {
    Action::Begin(Letter {
        rules: rules(),
        id,
        first: name(first),
        second: None,
        moves: Vec::new(),
    })
}

fn link(link_games: &LinkGames) -> String {
    link_games.game(ID).unwrap().letter.to_query()
}

fn open(link_games: &mut LinkGames, query: &str) -> Delivery {
    link_games.deliver(Letter::from_query(rules(), query).unwrap())
}

/// Both devices after `moves`, and the link of each move.
fn played(moves: &str) -> ([LinkGames; 2], Vec<String>) {
    let (mut devices, mut links) = ([LinkGames::default(), LinkGames::default()], Vec::new());
    devices[0].apply(begin(ID, "Ada & Co?")).unwrap();
    for (index, square) in digits(moves).into_iter().enumerate() {
        if index == 1 {
            assert_eq!(devices[1].apply(Action::Play(ID, square)), Err(Refusal));
            devices[1].apply(Action::Join(ID, name("Бен"))).unwrap();
        }
        devices[index % 2].apply(Action::Play(ID, square)).unwrap();
        devices[index % 2].apply(Action::Sent(ID)).unwrap();
        links.push(link(&devices[index % 2]));
        assert_eq!(open(&mut devices[1 - index % 2], &links[index]), Delivery::Next);
    }
    (devices, links)
}

#[test]
fn both_devices_end_with_the_same_game() {
    let ([ada, ben], _) = played("14253");
    let [ada, ben] =
        [ada, ben].map(|device| device.game(ID).unwrap().letter.as_match().unwrap().results());
    assert_eq!(ada, ben);
    assert_eq!((ada.len(), ada[0].0), (1, ID));
}

#[test]
fn nobody_moves_twice() {
    let ([mut ada, _], _) = played("5");
    assert_eq!(ada.apply(Action::Play(ID, 1)), Err(Refusal));
}

#[test]
fn a_link_that_is_not_the_next_move_is_named_and_changes_nothing() {
    let ([ada, ben], links) = played("519");
    let forged = |moves, x| {
        Letter {
            rules: rules(),
            id: ID,
            first: name(x),
            second: Some(name("Бен")),
            moves: digits(moves),
        }
        .to_query()
    };
    for (device, query, expected) in [
        (&ada, links[2].clone(), Delivery::Own),
        (&ben, links[2].clone(), Delivery::Repeated),
        (&ben, links[0].clone(), Delivery::Stale),
        (&ada, links[1].clone(), Delivery::Stale),
        (&ben, forged("513", "Ada & Co?"), Delivery::Altered),
        (&ben, forged("5192", "Ada & Co?"), Delivery::Ahead),
        (&ada, forged("519372", "Ada & Co?"), Delivery::Ahead),
        (&ada, forged("513926", "Ada & Co?"), Delivery::Altered),
        (&ada, forged("5193", "Cy"), Delivery::Altered),
    ] {
        let mut after = device.clone();
        assert_eq!((open(&mut after, &query), &after), (expected, device), "{query}");
    }
    assert_eq!(open(&mut LinkGames::default(), &links[2]), Delivery::Unchecked);
}

#[test]
fn a_browser_that_missed_its_own_move_catches_up_when_asked_and_keeps_its_seat() {
    let ([_, answered], links) = played("519");
    let [_, mut usual] = played("5").0;
    let mut tried_another = usual.clone();
    tried_another.apply(Action::Join(ID, name("Бен"))).unwrap();
    tried_another.apply(Action::Play(ID, 2)).unwrap();
    let mut records = Records::default();
    records.put(&[tried_another.0[0].put(0)]);
    let mut reopened = LinkGames::read(rules(), &records);
    assert!(reopened.game(ID).unwrap().is_unsent);
    let catch_up = Action::CatchUp(Letter::from_query(rules(), &links[2]).unwrap());
    for browser in [&mut usual, &mut reopened] {
        assert_eq!(open(browser, &links[2]), Delivery::Ahead);
        browser.apply(catch_up.clone()).unwrap();
        assert_eq!(*browser, answered);
    }
    tried_another.apply(Action::Sent(ID)).unwrap();
    assert_eq!(tried_another.apply(catch_up), Err(Refusal));
}

#[test]
fn a_link_survives_a_chat_app_but_not_an_edit() {
    let link = played("51").1.remove(1);
    for passed_on in [format!("{link})."), format!("{link}?fbclid=x"), link.replace('&', "&amp;")] {
        assert_eq!(Letter::from_query(rules(), &passed_on), Letter::from_query(rules(), &link));
    }
    for broken in [&link.replace("moves=51", "moves=52"), &link[..link.len() - 1], &link[..20]] {
        assert_eq!(Letter::from_query(rules(), broken), Err(LetterError::Damaged));
    }
    assert_eq!(Letter::from_query(rules(), &link.replace("v=1", "v=2")), Err(LetterError::Newer));
}

#[test]
fn of_two_stored_copies_that_which_has_gone_further_stays() {
    let ([[_, behind], [_, ahead]], mut records) =
        (["5", "519"].map(|moves| played(moves).0), Records::default());
    records.put(&[ahead.0[0].put(0), behind.0[0].put(1)]);
    assert_eq!(LinkGames::read(rules(), &records), ahead);
}

#[test]
fn version_1_opens() {
    let mut household = Household::default();
    Stores { texts: [("post".into(), SAMPLE.into())].into(), recent: Vec::new(), now: 0, seed: 0 }
        .migrate(&mut household);
    assert_eq!(LinkGames::read(rules(), household.records()), played("519").0[1]);
}
