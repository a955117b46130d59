//! Starts `oddsbox serve` on loopback, and sends it requests.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::program::Home;

pub const SERVE: &str = "oddsbox serve --listen 127.0.0.1:0 --no-open --no-animation --json";

pub struct Server {
    child: Child,
    pub address: String,
    pub host: String,
}

impl Server {
    pub fn start(home: &Home) -> Self {
        Self::spawn(home.command(SERVE))
    }

    pub fn spawn(mut command: Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (address, host) = parts(&serde_json::from_str::<Value>(&line).unwrap()["url"]);
        Self { child, address, host }
    }

    /// Sends a request with these header lines, and returns the status and all of the answer.
    pub fn raw(&self, target: &str, headers: &str, body: &[u8]) -> (u16, String) {
        read_answer(self.write(method_for(body), target, headers, body))
    }

    fn write(&self, method: &str, target: &str, headers: &str, body: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let head = format!(
            "{method} {target} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        // A server that refuses a large body may close before it has all been sent.
        let _ = stream.write_all(&[head.as_bytes(), body].concat());
        stream
    }

    pub fn send(&self, token: &str, path: &str, body: &str) -> (u16, Value) {
        self.request(method_for(body.as_bytes()), token, path, body)
    }

    pub fn request(&self, method: &str, token: &str, path: &str, body: &str) -> (u16, Value) {
        answer_to(self.begin(method, token, path, body))
    }

    /// Sends a request, and leaves its answer to [`answer_to`].
    pub fn begin(&self, method: &str, token: &str, path: &str, body: &str) -> TcpStream {
        let headers = format!("Host: {}\r\nContent-Type: application/json\r\n", self.address);
        let target = format!("/{token}/api/{path}");
        self.write(method, &target, &headers, body.as_bytes())
    }

    #[track_caller]
    pub fn ask(&self, token: &str, path: &str, body: Value) -> Value {
        let (status, answer) =
            self.send(token, path, &if body.is_null() { String::new() } else { body.to_string() });
        assert_eq!(status, 200, "{answer}");
        answer
    }

    /// Starts a match for Ann and Bob, and returns its path.
    pub fn open(&self, game: &str, mut fields: Value) -> String {
        fields["seat-1"] = json!("Ann");
        fields["seat-2"] = json!("Bob");
        format!(
            "matches/{}",
            self.ask(&self.host, "matches", json!({ "game": game, "fields": fields }))["id"]
                .as_str()
                .unwrap()
        )
    }

    pub fn invite(&self, path: &str, seat: usize) -> String {
        parts(&self.ask(&self.host, &format!("{path}/invites"), json!({ "seat": seat }))["url"]).1
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

pub fn answer_to(request: TcpStream) -> (u16, Value) {
    let (status, answer) = read_answer(request);
    (status, serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap())
}

fn read_answer(mut request: TcpStream) -> (u16, String) {
    let mut answer = String::new();
    let _ = request.read_to_string(&mut answer);
    (answer[9..12].parse().unwrap(), answer)
}

fn method_for(body: &[u8]) -> &'static str {
    if body.is_empty() { "GET" } else { "POST" }
}

/// The address and the token of a link.
pub fn parts(url: &Value) -> (String, String) {
    let parts: Vec<&str> = url.as_str().unwrap().split('/').collect();
    (parts[2].into(), parts[3].into())
}
