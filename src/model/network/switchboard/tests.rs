use super::Switchboard;
use super::signal::{Call, Step};
use crate::model::network::Candidate;

impl Switchboard {
    /// Says anything at all on every channel, as a dishonest device might.
    pub fn forge(&mut self, text: &str) {
        for channel in &mut self.channels {
            channel.say(text, &mut self.out);
        }
    }
}

#[test]
fn messages_keep_their_released_bytes() {
    let call = Call { peer: "p".into(), connection: "c".into() };
    assert_eq!(
        call.write(&Step::Offer("s".into())),
        r#"{"type":"OFFER","payload":{"sdp":{"sdp":"s","type":"offer"},"type":"data","connectionId":"c","label":"c","reliable":true,"serialization":"raw"},"dst":"p"}"#
    );
    assert_eq!(
        call.write(&Step::Candidate(Candidate::default())),
        r#"{"type":"CANDIDATE","payload":{"candidate":{"candidate":"","sdpMid":null,"sdpMLineIndex":null,"usernameFragment":null},"type":"data","connectionId":"c"},"dst":"p"}"#
    );
}
