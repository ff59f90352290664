use super::*;
use crate::model::json;
use crate::model::name::tests::name;

fn household(names: &[&str]) -> (People, Vec<PersonId>) {
    let mut people = People::default();
    let ids = names.iter().map(|text| people.meet(&name(text)).unwrap()).collect();
    (people, ids)
}

#[test]
fn a_typed_name_is_matched_or_becomes_a_person() {
    let long = "Augusta Ada King, Countess of Lovelace";
    let (people, ids) = household(&["Mia", "MIA", long, long]);
    assert_eq!((ids[0], ids[2]), (ids[1], ids[3]));
    let [mia, ada] = people.all() else { panic!("{people:?}") };
    assert_eq!(ada.name, name("Augusta Ada King, Co"));
    assert!(mia.colour != ada.colour && mia.portrait != ada.portrait);
}

#[test]
fn an_old_name_leads_to_its_person_until_another_takes_it() {
    let (mut people, ids) = household(&["Mia", "Mia..."]);
    people.merge(ids[1], ids[0]).unwrap();
    people.edit(ids[0], Edit::Rename(name("Amelia"))).unwrap();
    for typed in ["Mia", "mia...", "Amelia"] {
        assert_eq!(people.meet(&name(typed)), Ok(ids[0]));
    }
    let cousin = people.add(name("Mia")).unwrap();
    assert_ne!(cousin, ids[0]);
    assert_eq!(people.meet(&name("Mia")), Ok(cousin));
}

#[test]
fn a_refusal_changes_nothing() {
    let names: Vec<_> = (0..MAX_PEOPLE).map(|number| format!("Pupil {number}")).collect();
    let (mut people, ids) = household(&names.iter().map(String::as_str).collect::<Vec<_>>());
    let before = people.clone();
    assert_eq!(people.meet(&name("One more")), Err(Refusal::Full));
    for reserved in ["guest", "COMPUTER", "Computer (easy)", "Invité", "Player 1", "电脑（简单）"]
    {
        assert_eq!(people.meet(&name(reserved)), Err(Refusal::Reserved));
        assert_eq!(people.edit(ids[0], Edit::Rename(name(reserved))), Err(Refusal::Reserved));
    }
    assert_eq!(people.edit(ids[0], Edit::Rename(name("pupil 1"))), Err(Refusal::Taken));
    assert_eq!(people.merge(ids[0], ids[0]), Err(Refusal::Unknown));
    assert_eq!(people, before);
}

#[test]
fn the_later_name_wins_whichever_device_has_it() {
    let (old, ids) = household(&["Mia"]);
    let mut new = old.clone();
    new.edit(ids[0], Edit::Rename(name("Amelia"))).unwrap();
    for (mut ours, theirs) in [(old.clone(), &new), (new.clone(), &old)] {
        assert_eq!(ours.absorb(theirs)[&ids[0]], ids[0]);
        assert_eq!(ours, new);
    }
}

#[test]
fn stored_people_are_checked() {
    let text = json::to_string(&household(&["Mia", "Ben"]).0);
    let open = |text: &str| serde_json::from_str::<People>(text).ok();
    assert_eq!(open(&text), Some(household(&["Mia", "Ben"]).0));
    assert!(open(&text.replace("Ben", "Computer")).is_some(), "an earlier release allowed it");
    for wrong in ["mia", "", "Benjamin Franklin the Third"] {
        assert_eq!(open(&text.replace("Ben", wrong)), None);
    }
}

#[test]
fn a_name_that_has_passed_from_one_person_to_another_leaves_them_two() {
    for names in [["Sam", "Sammy"], ["Sammy", "Sam"]] {
        let (mut theirs, _) = household(&names);
        for (old, new) in [("Sam", "Dad"), ("Sammy", "Sam")] {
            theirs.edit(theirs.find(&name(old)).unwrap().id, Edit::Rename(name(new))).unwrap();
        }
        for (mut ours, _) in [household(&[]), household(&["Sam"])] {
            ours.absorb(&theirs);
            let who = |people: &People| -> Vec<_> {
                people
                    .by_name(|one, other| one.key().cmp(&other.key()))
                    .iter()
                    .map(|it| (it.id, it.name.clone()))
                    .collect()
            };
            assert_eq!(who(&ours), who(&theirs));
        }
    }
}
