//! Starts the server of `gui`, and calls it.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::Running;

pub(crate) const JSON: &str = "Content-Type: application/json";

pub(crate) struct Server {
    pub(crate) host: String,
    _process: Running,
}

pub(crate) struct Reply {
    pub(crate) code: u16,
    pub(crate) head: String,
    pub(crate) body: String,
}

impl Server {
    pub(crate) fn start(input: &[&str]) -> Self {
        let arguments = [&["gui", "--no-open", "--port", "0"], input].concat();
        let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
        command.args(arguments);
        Self::of(command)
    }

    /// Runs a `gui` command until it tells its address.
    pub(crate) fn of(command: Command) -> Self {
        let mut process = Running::start(command);
        let url = process.answers(1).next();
        let host = url.strip_prefix("http://").and_then(|rest| rest.strip_suffix('/')).unwrap();
        Self { host: host.into(), _process: process }
    }

    /// It has the right `Host`, unless `headers` have another.
    pub(crate) fn send(&self, request: &str, headers: &[&str], body: &[u8]) -> Reply {
        let host = format!("Host: {}", self.host);
        let has_host = headers.iter().any(|header| header.starts_with("Host"));
        let length = format!("Content-Length: {}", body.len());
        let headers =
            [headers, &[&length, "Connection: close", &host][..3 - usize::from(has_host)]];
        let head = format!("{request} HTTP/1.1\r\n{}\r\n\r\n", headers.concat().join("\r\n"));
        let mut stream = TcpStream::connect(&self.host).unwrap();
        // A refusal may come, and the connection close, before all is written or read.
        let mut reply = String::new();
        let _ = stream.write_all(&[head.as_bytes(), body].concat());
        let _ = stream.read_to_string(&mut reply);
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        Reply { code: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub(crate) fn call(&self, name: &str, request: &Value) -> Reply {
        self.send(&format!("POST /api/{name}"), &[JSON], request.to_string().as_bytes())
    }

    pub(crate) fn answer(&self, name: &str, request: &Value) -> Value {
        let reply = self.call(name, request);
        serde_json::from_str(&reply.body).expect(&reply.body)
    }
}

pub(crate) fn game(line: &str) -> Value {
    let givens = Vec::from_iter(line.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0)));
    json!({ "box": "3x3", "givens": givens })
}
