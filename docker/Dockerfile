# Build from the project's root: docker build -f docker/Dockerfile -t longwatch .
FROM docker.io/library/rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --locked --release \
    && install -D --strip target/release/longwatch /image/usr/local/bin/longwatch \
    # Whichever user the container runs as makes a private state folder in here.
    && install -d -m 1777 /image/var/lib/longwatch

FROM docker.io/library/busybox:1.37-musl AS busybox

FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /image/ /
COPY --from=busybox /bin/wget /usr/local/bin/wget
# The daemon refuses to start on this address without a token.
ENV LONGWATCH_LISTEN=0.0.0.0:9464 \
    LONGWATCH_STATE=/var/lib/longwatch/state \
    LONGWATCH_LOG_FORMAT=json
USER 65532:65532
VOLUME /var/lib/longwatch
EXPOSE 9464
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s --retries=6 \
    CMD ["wget", "-q", "-Y", "off", "-O", "/dev/null", "http://127.0.0.1:9464/healthz"]
ENTRYPOINT ["longwatch"]
CMD ["watch", "/logs"]
