//! A web server on loopback that answers as a test tells it to, and remembers what it was asked.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

#[derive(Debug, Clone)]
pub struct Request {
    /// With the query.
    pub path: String,
    /// The header lines, in lower case.
    pub headers: String,
    /// What was sent with POST.
    pub body: String,
    /// 1 for the first request of this path.
    pub attempt: usize,
}

pub struct Reply {
    status: u16,
    headers: String,
    body: Vec<u8>,
    announced_length: usize,
    drips: bool,
}

impl Reply {
    pub fn ok(body: impl Into<Vec<u8>>) -> Self {
        let body = body.into();
        Self { status: 200, headers: String::new(), announced_length: body.len(), body, drips: false }
    }

    /// A page with a heading and a list of `(address, text)` links.
    pub fn page(heading: &str, links: &[(&str, &str)]) -> Self {
        let items: String = links.iter().map(|(to, text)| format!("<li><a href=\"{to}\">{text}</a>")).collect();
        Self::ok(format!("<!doctype html><h1>{heading}</h1><ul>{items}</ul>")).header("Content-Type", "text/html")
    }

    pub fn status(status: u16) -> Self {
        Self { status, ..Self::ok("") }
    }

    pub fn with_status(self, status: u16) -> Self {
        Self { status, ..self }
    }

    pub fn redirect(to: &str) -> Self {
        Self::status(302).header("Location", to)
    }

    pub fn header(self, name: &str, value: &str) -> Self {
        Self { headers: format!("{}{name}: {value}\r\n", self.headers), ..self }
    }

    /// Sends ten bytes a second, while other requests are answered.
    pub fn dripping(self) -> Self {
        Self { drips: true, ..self }
    }

    /// Claims a length other than the true one.
    pub fn announcing(self, announced_length: usize) -> Self {
        Self { announced_length, ..self }
    }
}

pub struct Site {
    /// With no slash at the end.
    pub url: String,
    log: Arc<Mutex<Vec<Request>>>,
}

impl Site {
    /// Serves until the test program ends.
    pub fn start(answer: impl Fn(&Request) -> Reply + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let site = Self { url: format!("http://{}", listener.local_addr().unwrap()), log: Arc::default() };
        let log = site.log.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                // A client may hang up early.
                _ = serve(stream, &log, &answer);
            }
        });
        site
    }

    pub fn requests(&self) -> Vec<Request> {
        self.log.lock().unwrap().clone()
    }

    pub fn paths(&self) -> Vec<String> {
        self.requests().into_iter().map(|request| request.path).collect()
    }
}

fn serve(mut stream: TcpStream, log: &Mutex<Vec<Request>>, answer: impl Fn(&Request) -> Reply) -> io::Result<()> {
    let mut reader = BufReader::new(&stream);
    let mut lines = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let path = lines.next().unwrap_or_default().split(' ').nth(1).unwrap_or_default().to_owned();
    let headers = lines.collect::<Vec<_>>().join("\n").to_lowercase();
    let length = headers.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let body = io::read_to_string(reader.take(length.unwrap_or(0)))?;
    let attempt = 1 + log.lock().unwrap().iter().filter(|earlier| earlier.path == path).count();
    let request = Request { path, headers, body, attempt };
    log.lock().unwrap().push(request.clone());
    let Reply { status, headers, body, announced_length, drips } = answer(&request);
    write!(stream, "HTTP/1.1 {status} \r\n{headers}Content-Length: {announced_length}\r\nConnection: close\r\n\r\n")?;
    if !drips {
        return stream.write_all(&body);
    }
    thread::spawn(move || {
        body.into_iter().try_for_each(|byte| {
            thread::sleep(Duration::from_millis(100));
            stream.write_all(&[byte])
        })
    });
    Ok(())
}
