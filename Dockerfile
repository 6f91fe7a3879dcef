FROM python:3.11-slim
COPY requirements.txt /source/
RUN pip install --no-cache-dir --requirement /source/requirements.txt
COPY . /source
RUN pip install --no-cache-dir --no-deps /source \
    && useradd --create-home deckwright \
    && install --directory --owner deckwright /data
USER deckwright
ENV YGO_HOME=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["ygo"]
CMD ["serve", "--host", "0.0.0.0"]
