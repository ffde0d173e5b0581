FROM python:3.11-slim AS build
RUN python -m venv /opt/muster
WORKDIR /source
COPY requirements.txt .
RUN /opt/muster/bin/pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN /opt/muster/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group muster && install -d -o muster -g muster -m 700 /data
COPY --from=build /opt/muster /opt/muster
ENV PATH=/opt/muster/bin:$PATH MUSTER_DATA=/data PYTHONUNBUFFERED=1
USER muster
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["muster", "serve", "--host", "0.0.0.0"]
